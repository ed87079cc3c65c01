//! The daily, with its calendar, its record and practice levels.

mod calendar;
mod midnight;
mod page;
mod practice;
mod record;

pub use page::DailyPage;
pub use practice::{DealButton, Practice};
