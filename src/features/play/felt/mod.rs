//! The felt and the cards on it.

mod card_carry;
mod card_view;
mod motion;
mod spent;
mod table;
mod workstation;

pub use card_view::CardView;
pub use motion::Motion;
pub use table::Table;
pub use workstation::Workstation;
