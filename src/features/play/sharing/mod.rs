//! Telling a friend of a win, and taking up a friend's challenge.

mod challenge;
mod painting;
mod postcard;
mod share;

pub use challenge::{
    CHALLENGE, ChallengeButton, ChallengeOutcome, ChallengePanel, Rival, use_rival,
};
pub use share::{Sharing, Ways};
