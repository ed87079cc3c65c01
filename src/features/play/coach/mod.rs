//! The solver's voice: par, hints and the turning point.

mod compare;
mod hint_card;
mod note;
mod turning_point;
mod verdicts;

pub use compare::Compare;
pub use hint_card::HintCard;
pub use note::Note;
pub use turning_point::TurningPoint;
pub use verdicts::{REVIEW, use_coach, use_verdict};
