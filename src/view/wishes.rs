//! A level's wishes, as far as the player has got with them.

use std::sync::Arc;

use super::art::Art;
use super::coach::{Advice, Coach, Offer};
use crate::campaign::{self, Entry, wishes};
use crate::game_core::judge::Wish;
use crate::game_core::plan::Plan;
use crate::game_core::solve::{Budget, Verdict, solve};
use crate::game_core::{Action, Level, Position, Run, Standing, Tick};
use crate::save::{Save, Slot};
use crate::store::{Game, HintStage, Wishing};
use crate::text::{sentences, tr, wishes as text};

fn best(slot: Slot, save: &Save) -> Option<Tick> {
    save.result(slot).best().map(|best| best.tick)
}

pub fn has_star(entry: &Entry, save: &Save) -> bool {
    let best = wishes::of(entry).and_then(|wishes| best(Slot::Wish(entry.id, wishes.right), save));
    best.is_some_and(|tick| tick < entry.par)
}

/// The level has wishes, and the player has made its par.
pub fn can_wish(entry: &Entry, save: &Save) -> bool {
    wishes::of(entry).is_some() && best(Slot::Campaign(entry.id), save) == Some(entry.par)
}

/// The first level after this one, and then before it, whose wish is still to be granted.
pub fn next_wish(after: &Entry, save: &Save) -> Option<&'static Entry> {
    let later = campaign::entries().skip_while(|entry| entry.id != after.id);
    let mut others = later.chain(campaign::entries()).filter(|entry| entry.id != after.id);
    others.find(|entry| can_wish(entry, save) && !has_star(entry, save))
}

/// The player's own win at par. A release kept some wins without their moves, and then it is the
/// solver's.
pub fn par_run(entry: &Entry, save: &Save) -> Run {
    let level = Arc::new(entry.level());
    let line = save.attempts(Slot::Campaign(entry.id), &level).best.unwrap_or_default();
    let own = Run::replay(level.clone(), line.moves.actions());
    if own.position().standing() == Standing::Won && own.position().tick() == entry.par {
        return own;
    }
    let opening = Position::opening(level.clone());
    match solve(&opening, Budget::BROWSER) {
        Verdict::Solved(schedule) => Run::replay(level, schedule.actions(&opening)),
        Verdict::Impossible | Verdict::Unknown => Run::new(level),
    }
}

/// The level under one of its choices, if the player may make it.
pub fn wishing(entry: &Entry, choice: usize, save: &Save) -> Option<(Level, Wishing)> {
    let wishes = wishes::of(entry).filter(|_| can_wish(entry, save))?;
    let (wish, right) = (*wishes.choices.get(choice)?, wishes.choices[wishes.right]);
    let mut first_plan = Plan::default();
    first_plan.rewind(&par_run(entry, save), 0);
    Some((
        wishes.level(entry, choice),
        Wishing { level: entry.id, wish, right, par: entry.par, first_plan },
    ))
}

/// One of the three buttons.
#[derive(Debug, PartialEq, Eq)]
pub struct Choice {
    pub wish: Wish,
    pub name: String,
    pub detail: String,
    /// The card, or what the recipe makes. A workstation has none.
    pub art: Option<Art>,
    pub is_granted: bool,
}

pub fn choices(entry: &Entry, save: &Save) -> Vec<Choice> {
    let (level, Some(wishes)) = (entry.level(), wishes::of(entry)) else { return Vec::new() };
    let choice = |(index, wish): (usize, Wish)| {
        let product = || Some(level.kind(*wish.recipe(&level)?.creates().first()?));
        Choice {
            wish,
            name: text::name(wish),
            detail: text::detail(wish, &level),
            art: wish.card(&level).or_else(product).map(Art::of),
            is_granted: index == wishes.right && has_star(entry, save),
        }
    };
    wishes.choices.into_iter().enumerate().map(choice).collect()
}

/// A hint says first whether the wish is the right one. If it is, the coach goes on as ever.
pub(super) fn advice(game: &Game, wishing: &Wishing, coach: &Coach, usual: Advice) -> Advice {
    let (message, offer) = match game.hint {
        Some(HintStage::Outlook) if !wishing.is_right() => {
            (tr!("wishes-no-help"), Offer::More(tr!("wishes-ask-for-wish")))
        }
        _ if !wishing.is_right() => {
            (tr!("wishes-right", wish = text::name(wishing.right)), Offer::Wishes)
        }
        _ if coach.is_too_late(game) => {
            (tr!("wishes-too-late"), Offer::Opening(Action::Rewind { tick: 0 }.into()))
        }
        Some(HintStage::Outlook) => {
            (sentences([Some(tr!("wishes-is-right")), Some(usual.message)]), usual.offer)
        }
        _ => return usual,
    };
    Advice { message, nudge: None, offer }
}
