//! The solver at work for the player: par, hints, the turning point and the comparison.

mod compare;
mod context;
mod hint_card;
mod turning_point;

pub use compare::{Compare, par_chart};
pub use context::{Coach, NextMove, provide, use_coach, use_new_coach};
pub use hint_card::HintCard;
pub use turning_point::TurningPoint;
