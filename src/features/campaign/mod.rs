//! The campaign: the coast, and each of its levels.

mod chapter;
mod coast_page;
mod ending;
mod level_page;
mod scene;

pub use coast_page::CoastPage;
pub use level_page::LevelPage;
