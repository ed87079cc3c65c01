//! A level in play: the timeline, the felt, the book, the controls and the coach.

mod attempts;
mod board;
mod book;
mod coach;
mod controls;
mod felt;
mod goal;
mod help;
mod keys;
mod offer;
mod page;
mod panels;
mod picture;
mod planning;
mod remix;
mod result_banner;
mod session;
mod sharing;
mod store;
mod surfaces;
#[cfg(test)]
mod tests;
mod timeline;
mod tries;
mod win_scene;
mod words;

pub use book::Turnings;
pub use coach::{REVIEW, use_verdict};
pub use page::Play;
pub use panels::PANELS;
pub use picture::Picture;
pub use planning::PLANNING;
pub use result_banner::use_onward;
pub use sharing::CHALLENGE;
pub use timeline::{ParChart, Timeline};
