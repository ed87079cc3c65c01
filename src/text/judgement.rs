//! What the editor makes of a puzzle, and the twists that it offers.

use super::cards::Cards;
use super::{list, recipes, sentence, sentences, tr};
use crate::game_core::judge::{Change, Judgement, Obvious, Step, Twist};
use crate::game_core::level::Part;
use crate::game_core::{Level, RecipeId, Tick};

/// Random play that makes par more often than this, in percent, leaves little to work out.
const FAIR_LUCK: u32 = 25;
/// A deadline this many ticks past a fair one puts no pressure on anybody.
const LOOSE_TICKS: Tick = 3;

/// One thing to know about a puzzle, and whether it speaks for the puzzle or against it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finding {
    pub is_good: Option<bool>,
    pub words: String,
}

fn finding(is_good: impl Into<Option<bool>>, words: String) -> Finding {
    Finding { is_good: is_good.into(), words }
}

pub fn findings(level: &Level, judgement: &Judgement, pinned: Option<RecipeId>) -> Vec<Finding> {
    let mut all = vec![obvious(judgement), luck(level, judgement)];
    all.extend(pinned.and_then(|recipe| needless_pin(level, judgement, recipe)));
    all.extend(parts(level, judgement));
    all.push(deadline(level.deadline(), judgement));
    all
}

fn obvious(judgement: &Judgement) -> Finding {
    match judgement.obvious {
        Obvious::Wins(tick) if tick == judgement.par => {
            finding(false, tr!("judgement-obvious-is-par"))
        }
        Obvious::Wins(tick) => finding(true, tr!("judgement-obvious-is-late", tick)),
        Obvious::Fails => finding(true, tr!("judgement-obvious-fails")),
        Obvious::Unknown => finding(None, tr!("judgement-obvious-unknown")),
    }
}

fn luck(level: &Level, Judgement { luck: percent, endless, .. }: &Judgement) -> Finding {
    let is_low = *percent <= Some(FAIR_LUCK);
    match *percent {
        _ if is_low && !endless.is_empty() => {
            let (recipes, count) = (recipes::names(level, endless), endless.len());
            finding(None, tr!("judgement-luck-endless", recipes, count))
        }
        None => finding(None, tr!("judgement-luck-unknown")),
        Some(0) => finding(is_low, tr!("judgement-luck-never")),
        Some(100) => finding(is_low, tr!("judgement-luck-always")),
        Some(times) => finding(is_low, tr!("judgement-luck", times)),
    }
}

fn needless_pin(level: &Level, judgement: &Judgement, pinned: RecipeId) -> Option<Finding> {
    let is_needless =
        judgement.spare.iter().chain(&judgement.lures).any(|&it| it == Part::Recipe(pinned));
    let recipe = recipes::name(level, pinned);
    is_needless.then(|| finding(false, tr!("judgement-needless-pin", recipe)))
}

fn parts(level: &Level, judgement: &Judgement) -> Vec<Finding> {
    let name = |part: &Part| match *part {
        Part::Recipe(recipe) => tr!("judgement-part-recipe", recipe = recipes::name(level, recipe)),
        Part::Card(kind) => tr!("judgement-part-card", card = Cards::one(level, kind)),
    };
    let names = |parts: &[Part]| list(&parts.iter().map(name).collect::<Vec<_>>());
    let Judgement { spare, lures, is_partial, .. } = judgement;
    let mut found = Vec::new();
    if !spare.is_empty() {
        found.push(finding(
            false,
            tr!("judgement-spare", parts = names(spare), count = spare.len()),
        ));
    }
    if !lures.is_empty() {
        found
            .push(finding(true, tr!("judgement-lures", parts = names(lures), count = lures.len())));
    }
    if *is_partial {
        found.push(finding(None, tr!("judgement-parts-unknown")));
    } else if found.is_empty() {
        found.push(finding(true, tr!("judgement-all-needed")));
    }
    found
}

fn deadline(deadline: Tick, judgement: &Judgement) -> Finding {
    let ticks = deadline - judgement.par;
    match judgement.obvious {
        _ if ticks == 0 => finding(false, tr!("judgement-deadline-is-par")),
        Obvious::Wins(tick) if tick > deadline => {
            finding(false, tr!("judgement-deadline-is-early"))
        }
        _ if deadline >= judgement.fair_deadline() + LOOSE_TICKS => {
            finding(false, tr!("judgement-deadline-is-loose", ticks))
        }
        _ => finding(true, tr!("judgement-deadline-is-fair", ticks)),
    }
}

/// A fair deadline, if the level's own counts against it.
pub fn better_deadline(level: &Level, judgement: &Judgement) -> Option<Tick> {
    let is_weak = deadline(level.deadline(), judgement).is_good == Some(false);
    Some(judgement.fair_deadline()).filter(|&fair| is_weak && fair != level.deadline())
}

pub fn twists_found(twists: usize, was_stopped: bool, has_pin: bool) -> String {
    match (twists, was_stopped) {
        (0, true) => tr!("judgement-stopped"),
        (0, false) if has_pin => tr!("judgement-no-twist-for-pin"),
        (0, false) => tr!("judgement-no-twist"),
        _ => tr!("judgement-twists", twists),
    }
}

pub fn twist(twist: &Twist) -> String {
    sentences(twist.steps.iter().map(step))
}

pub fn twist_result(Twist { par, obvious, draft, .. }: &Twist) -> String {
    tr!("judgement-twist-result", par, obvious, deadline = draft.deadline)
}

fn step(Step { change, laid }: &Step) -> String {
    let (one, name) = (|card: &String| Cards::named([card]), recipes::shown);
    let change = match change {
        Change::Workstations(count) => tr!("judgement-workstations", count),
        Change::AddCard(card) => tr!("judgement-add-card", card = one(card)),
        Change::RemoveCard(card) => tr!("judgement-remove-card", card = one(card)),
        Change::AddRecipe(recipe) => tr!("judgement-add-recipe", recipe = name(&recipe.name)),
        Change::AddGoal(card, None) => tr!("judgement-add-goal", card = one(card)),
        Change::AddGoal(card, Some(recipe)) => {
            tr!("judgement-add-recipe-and-goal", recipe = name(&recipe.name), card = one(card))
        }
        Change::RemoveGoal(card) => tr!("judgement-remove-goal", card = one(card)),
        Change::Ticks(recipe, ticks) => tr!("judgement-ticks", recipe = name(recipe), ticks),
        Change::Lasts(card, ticks) => tr!("judgement-lasts", card = one(card), ticks),
    };
    match laid[..] {
        [] => sentence(&change),
        _ => tr!("judgement-with-cards", change, cards = Cards::named(laid)),
    }
}
