//! The table and everything around it while a level is played.

mod board;
mod card_view;
mod controls;
mod drag;
mod event_log;
mod game_keys;
mod goal;
mod guidance;
mod how_ticks_work;
mod keeping;
mod notes;
mod play;
mod recipe_book;
mod recipe_row;
mod result_banner;
mod spent;
mod table;
mod tick_bar;
mod timeline;
mod workstation;

pub use play::Play;
pub use timeline::Timeline;
#[cfg(test)]
pub use {
    card_view::CardView, result_banner::ResultBanner, table::Table, tick_bar::TickBar,
    workstation::Workstation,
};
