//! Why a move is refused.

use super::cards::Cards;
use super::{recipes, tr};
use crate::game_core::level::limits::STACK;
use crate::game_core::{Level, Mismatch, Rejection};

pub fn rejection(level: &Level, rejection: &Rejection) -> String {
    let one = |card: &String| Cards::named_in(level, &[card]);
    match rejection {
        Rejection::AlreadyWon => tr!("rejection-already-won"),
        Rejection::DeadlinePassed => tr!("rejection-deadline-passed"),
        Rejection::NoCards => tr!("rejection-no-cards"),
        Rejection::RepeatedCard(number) => tr!("rejection-repeated-card", number),
        Rejection::UnknownCard(number) => tr!("rejection-unknown-card", number),
        Rejection::UnknownWorkstation(number) => tr!("rejection-unknown-workstation", number),
        Rejection::Reserved { card, recipe, until: tick } => {
            tr!("rejection-reserved", card = one(card), recipe = recipes::shown(recipe), tick)
        }
        Rejection::Consumed(card) => tr!("rejection-consumed", card = one(card)),
        Rejection::Wilted(card) => tr!("rejection-wilted", card = one(card)),
        Rejection::AlreadyInStack(card) => tr!("rejection-already-in-stack", card = one(card)),
        Rejection::AlreadyOnTable(card) => tr!("rejection-already-on-table", card = one(card)),
        Rejection::StackFull => tr!("rejection-stack-full", most = STACK),
        Rejection::Running { recipe, until: tick } => {
            tr!("rejection-running", recipe = recipes::shown(recipe), tick)
        }
        Rejection::EmptyStack => tr!("rejection-empty-stack"),
        Rejection::Unmatched(it) => mismatch(level, it),
        Rejection::UnknownTick(tick) => tr!("rejection-unknown-tick", tick),
        Rejection::NothingToUndo => tr!("rejection-nothing-to-undo"),
        Rejection::NothingToRedo => tr!("rejection-nothing-to-redo"),
    }
}

pub fn mismatch(level: &Level, mismatch: &Mismatch) -> String {
    let (recipe, count) = (recipes::shown(mismatch.recipe()), mismatch.extra().len());
    let (lacking, extra) =
        (Cards::named_in(level, mismatch.lacking()), Cards::named_in(level, mismatch.extra()));
    match (mismatch.lacking().len(), count) {
        (_, 0) => tr!("rejection-lacking", recipe, lacking),
        (0, _) => tr!("rejection-extra", recipe, extra, count),
        _ => tr!("rejection-lacking-and-extra", recipe, lacking, extra, count),
    }
}
