//! The campaign: the coast, its levels and its endings.

mod chapter;
mod coast_page;
mod ending;
mod ending_page;
mod level_page;
mod new_ending;
mod scene;
mod wish_page;
mod wish_panel;

pub use coast_page::CoastPage;
pub use ending_page::EndingPage;
pub use level_page::LevelPage;
pub use wish_page::WishPage;
pub use wish_panel::WISHES;
