//! The timeline: the run so far and the plan, as bars that can be pushed about.

mod bands;
mod chart;
mod forecast;
mod gap;
mod hand;
mod job;
mod job_tools;
mod playhead;
mod ruler;
mod tick_bar;

pub use bands::Bands;
pub use chart::{ParChart, Timeline};
pub use gap::GapView;
pub use hand::{Hand, use_job_carry};
pub use job::JobView;
pub use job_tools::JobTools;
pub use playhead::Playhead;
pub use tick_bar::TickBar;

use yew::prelude::*;

use crate::features::shell::use_shell;

/// Gives a handler that has some words said, so that every picture has its name within one tap.
#[hook]
fn use_naming() -> Callback<String, Callback<MouseEvent>> {
    let shell = use_shell();
    Callback::from(move |words: String| {
        let shell = shell.clone();
        Callback::from(move |_| shell.say(&words))
    })
}
