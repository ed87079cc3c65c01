//! What the editor makes of a puzzle, and the twists that it offers.

use crate::game_core::judge::{Change, Judgement, Obvious, Step, Twist};
use crate::game_core::level::Part;
use crate::game_core::{Level, RecipeId, Tick, words};

pub const JUDGING: &str = "Judging the puzzle…";
pub const GOOD: &str = "Good:";
pub const WEAK: &str = "Weak:";
pub const SUGGEST: &str = "Suggest a twist";
pub const PIN: &str = "Pin a recipe that par must use";
pub const NO_PIN: &str = "None";
pub const STOP: &str = "Stop";
pub const SEARCHING: &str = "Trying small changes…";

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

fn finding(is_good: impl Into<Option<bool>>, words: impl Into<String>) -> Finding {
    Finding { is_good: is_good.into(), words: words.into() }
}

pub fn findings(level: &Level, judgement: &Judgement, pinned: Option<RecipeId>) -> Vec<Finding> {
    let mut all = vec![obvious(judgement), luck(level, judgement)];
    all.extend(pinned.and_then(|recipe| needless_pin(level, judgement, recipe)));
    all.extend(parts(level, judgement));
    all.push(deadline(level.deadline(), judgement));
    all
}

fn obvious(judgement: &Judgement) -> Finding {
    let plan = "The obvious plan, longest chain first,";
    match judgement.obvious {
        Obvious::Wins(tick) if tick == judgement.par => {
            finding(false, format!("{plan} already makes par."))
        }
        Obvious::Wins(tick) => finding(true, format!("{plan} misses par: it wins on tick {tick}.")),
        Obvious::Fails => finding(true, format!("{plan} misses par: it never wins.")),
        Obvious::Unknown => finding(None, "There are too many chains to follow an obvious plan."),
    }
}

fn luck(level: &Level, Judgement { luck: percent, endless, .. }: &Judgement) -> Finding {
    let is_low = *percent <= Some(FAIR_LUCK);
    if is_low && !endless.is_empty() {
        let names: Vec<_> = endless.iter().map(|&recipe| level.recipe(recipe).name()).collect();
        let (uses, it) = if names.len() == 1 { ("uses", "it") } else { ("use", "them") };
        let names = words::list(&names);
        return finding(
            None,
            format!(
                "Luck is no guide here: {names} {uses} nothing up, so random play can repeat {it} for ever."
            ),
        );
    }
    let often = match *percent {
        None => return finding(None, "Random play has too many lines to count."),
        Some(0) => "never makes par".to_owned(),
        Some(100) => "makes par every time, or very nearly".to_owned(),
        Some(percent) => {
            format!("makes par up to {} in 100", words::count(percent as usize, "time"))
        }
    };
    finding(is_low, format!("Starting things at random {often}."))
}

fn needless_pin(level: &Level, judgement: &Judgement, pinned: RecipeId) -> Option<Finding> {
    let is_needless =
        judgement.spare.iter().chain(&judgement.lures).any(|&it| it == Part::Recipe(pinned));
    let name = level.recipe(pinned).name();
    is_needless.then(|| finding(false, format!("{name} is pinned, but par does not need it.")))
}

fn parts(level: &Level, judgement: &Judgement) -> Vec<Finding> {
    let name = |part: &Part| match *part {
        Part::Recipe(recipe) => format!("the recipe {}", level.recipe(recipe).name()),
        Part::Card(kind) => format!("one {}", level.kind(kind).name()),
    };
    let without = |parts: &[Part]| {
        let names = words::list(&parts.iter().map(name).collect::<Vec<_>>());
        if parts.len() > 1 { format!("any one of {names}") } else { names }
    };
    let Judgement { spare, lures, is_partial, .. } = judgement;
    let mut found = Vec::new();
    if !spare.is_empty() {
        found.push(finding(false, format!("Par can do without {}.", without(spare))));
    }
    if !lures.is_empty() {
        let lures = without(lures);
        found.push(finding(
            true,
            format!("The obvious plan is lured by what par can spare: {lures}."),
        ));
    }
    if *is_partial {
        found.push(finding(None, "The solver could not tell whether par needs every part."));
    } else if found.is_empty() {
        found.push(finding(true, "Par needs every recipe and card."));
    }
    found
}

fn deadline(deadline: Tick, judgement: &Judgement) -> Finding {
    let room = words::count(deadline - judgement.par, "tick");
    match judgement.obvious {
        _ if deadline == judgement.par => {
            finding(false, "The deadline is par, which leaves no room for a near miss.")
        }
        Obvious::Wins(tick) if tick > deadline => {
            finding(false, "The deadline passes before the obvious plan wins.")
        }
        _ if deadline >= judgement.fair_deadline() + LOOSE_TICKS => {
            finding(false, format!("The deadline is {room} after par, so it hardly matters."))
        }
        _ => finding(true, format!("The deadline leaves {room} for a near miss.")),
    }
}

/// A fair deadline, if the level's own counts against it.
pub fn better_deadline(level: &Level, judgement: &Judgement) -> Option<Tick> {
    let is_weak = deadline(level.deadline(), judgement).is_good == Some(false);
    Some(judgement.fair_deadline()).filter(|&fair| is_weak && fair != level.deadline())
}

pub fn set_deadline(tick: Tick) -> String {
    format!("Set the deadline to {tick}")
}

pub fn later_win(tick: Tick) -> String {
    format!("With more time it can be won on tick {tick}.")
}

pub fn twists_found(count: usize, was_stopped: bool, has_pin: bool) -> String {
    match (count, was_stopped) {
        (0, true) => "Stopped, with no twist found so far.".to_owned(),
        (0, false) if has_pin => "Found no twist in which par needs the pinned recipe.".to_owned(),
        (0, false) => {
            "Found no twist. Take another recipe from the book, and ask again.".to_owned()
        }
        _ => format!("Found {}.", words::count(count, "twist")),
    }
}

pub fn use_twist(number: usize) -> String {
    format!("Use twist {number}")
}

pub fn twist(twist: &Twist) -> String {
    twist.steps.iter().map(step).collect::<Vec<_>>().join(" ")
}

pub fn twist_result(Twist { par, obvious, draft, .. }: &Twist) -> String {
    format!("Par {par}, obvious plan {obvious}, deadline {}.", draft.deadline)
}

fn step(Step { change, laid }: &Step) -> String {
    let what = match change {
        Change::Workstations(count) => format!("Have {}", words::count(*count, "workstation")),
        Change::AddCard(card) => format!("Add one {card} to the table"),
        Change::RemoveCard(card) => format!("Take one {card} off the table"),
        Change::AddRecipe(recipe) => format!("Add the recipe {}", recipe.name),
        Change::AddGoal(card, None) => format!("Add one {card} to the goal"),
        Change::AddGoal(card, Some(recipe)) => {
            format!("Add the recipe {} and its {card} to the goal", recipe.name)
        }
        Change::RemoveGoal(card) => format!("Take one {card} out of the goal"),
        Change::Ticks(recipe, ticks) => {
            format!("Let {recipe} take {}", words::count(*ticks, "tick"))
        }
        Change::Lasts(card, ticks) => format!("Let {card} last {}", words::count(*ticks, "tick")),
    };
    match laid[..] {
        [] => format!("{what}."),
        _ => format!("{what}, with {} on the table.", words::cards(laid)),
    }
}
