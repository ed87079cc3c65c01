//! The timeline: the run so far and the plan, as bars that can be pushed about.

mod chart;
mod job;
mod job_tools;
mod ruler;
mod tick_bar;

pub use chart::{ParChart, Timeline};
pub use job::use_job_carry;
pub use tick_bar::TickBar;
