//! The campaign: the coast, and each of its levels.

mod chapter;
mod coast_page;
mod ending;
mod level_page;
mod scene;
mod wish_page;
mod wish_panel;

pub use coast_page::CoastPage;
pub use level_page::LevelPage;
pub use wish_page::WishPage;
