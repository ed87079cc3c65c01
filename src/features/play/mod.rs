//! A level in play: the timeline, the felt, the book, the controls and the coach.

mod board;
mod book;
mod carry;
mod coach;
mod controls;
mod felt;
mod goal;
mod help;
mod keys;
mod offer;
mod page;
mod picture;
mod result_banner;
mod session;
mod sharing;
mod stage;
mod store;
#[cfg(test)]
mod tests;
mod timeline;
mod win_scene;

pub use book::Turnings;
pub use coach::use_verdict;
pub use page::Play;
pub use picture::Picture;
pub use result_banner::use_onward_look;
pub use timeline::ParChart;
