//! What surrounds a daily: its calendar, its streak and practice levels.

mod calendar;
mod practice;

pub use calendar::{Calendar, spoken_date, streak_line};
pub use practice::Practice;
