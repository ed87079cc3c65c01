//! The felt and the cards on it.

mod card_carry;
mod card_view;
mod labels;
mod spent;
mod table;
mod workstation;

pub use card_view::CardView;
pub use table::Table;
pub use workstation::Workstation;

use crate::game_core::CardId;
use crate::view::felt::layout::Rect;

/// The style that puts an element on the felt.
fn placed(Rect { x, y, width, height }: Rect) -> String {
    let [x, y, width, height] = [x, y, width, height].map(|length| length as i32);
    format!("left:{x}px;top:{y}px;width:{width}px;height:{height}px")
}

/// The `id` of a card's element, by which its workstation owns it.
fn card_id(card: CardId) -> String {
    format!("card-{}", card.number())
}
