//! The help panel and its technical drawer.

use super::{list, tr};
use crate::game_core::Action;
use crate::store::Receipt;

pub struct Example {
    pub name: String,
    pub watch: String,
    pub ticks: [String; 3],
}

pub fn on_time() -> Example {
    Example {
        name: tr!("help-on-time"),
        watch: tr!("help-on-time.watch"),
        ticks: [tr!("help-on-time.first"), tr!("help-on-time.second"), tr!("help-on-time.third")],
    }
}

pub fn late() -> Example {
    Example {
        name: tr!("help-late"),
        watch: tr!("help-late.watch"),
        ticks: [tr!("help-late.first"), tr!("help-late.second"), tr!("help-late.third")],
    }
}

/// The order of a tick.
pub fn order() -> [String; 4] {
    [
        tr!("help-order-ageing"),
        tr!("help-order-work"),
        tr!("help-order-win"),
        tr!("help-order-miss"),
    ]
}

pub fn receipt(receipt: Receipt) -> String {
    match receipt {
        Receipt::Applied => tr!("help-applied"),
        Receipt::Rejected => tr!("help-rejected"),
        Receipt::Duplicate => tr!("help-duplicate"),
    }
}

pub fn event(action: &Action) -> String {
    let numbers = |cards: &[i64]| list(&cards.iter().map(i64::to_string).collect::<Vec<_>>());
    match action {
        Action::Place { cards, .. } => {
            tr!("help-event-place", numbers = numbers(cards), count = cards.len())
        }
        Action::Take { cards } => {
            tr!("help-event-take", numbers = numbers(cards), count = cards.len())
        }
        Action::Start { .. } => tr!("help-event-start"),
        Action::Tick => tr!("help-event-tick"),
        Action::Reset => tr!("help-event-reset"),
        Action::Rewind { tick } => tr!("help-event-rewind", tick),
        Action::Undo => tr!("help-event-undo"),
        Action::Redo => tr!("help-event-redo"),
    }
}
