//! The daily and the nightly, with their calendar, their record and practice levels.

mod calendar;
mod dealing;
mod midnight;
mod onward;
mod page;
mod practice;
mod practice_night;
mod record;
mod switch;

pub use page::DailyPage;
pub use practice::{DealButton, Practice};
pub use practice_night::PracticeNight;
