//! A level's faults. The editor tells them by the labels that it shows, never by a file's keys.

use super::cards::{self, Cards};
use super::{editor, labelled, quoted, recipes, sentences, tr};
use crate::game_core::level::{Cause, Draft, DraftPlace, Fault, Format, limits};
use crate::game_core::{deck, name};

/// What a field is labelled, or nothing for a recipe as a whole.
fn label(place: DraftPlace) -> Option<String> {
    let (DraftPlace::Key(key) | DraftPlace::Recipe(_, key) | DraftPlace::Card(_, key)) = place;
    Some(match key {
        "title" => tr!("editor-title"),
        "brief" => tr!("faults-brief"),
        "hint" => tr!("faults-hint"),
        "insight" => tr!("faults-insight"),
        "deadline" => tr!("editor-deadline"),
        "workstations" => tr!("editor-workstations"),
        "table" => tr!("editor-table"),
        "goal" => tr!("editor-goal"),
        "recipes" => tr!("editor-recipes"),
        "name" => tr!("editor-name"),
        "ticks" => tr!("editor-ticks"),
        "releases" => tr!("editor-releases"),
        "consumes" => tr!("editor-consumes"),
        "creates" => tr!("editor-creates"),
        "lasts" => tr!("editor-lifetime"),
        "becomes" => tr!("editor-becomes"),
        "mark" => tr!("editor-mark"),
        _ => return None,
    })
}

/// A field's label, after the recipe or the card that it belongs to: `Grow: Creates`.
pub fn field(draft: &Draft, place: DraftPlace) -> String {
    let owner = match place {
        DraftPlace::Key(_) => None,
        DraftPlace::Card(index, _) => {
            draft.cards.get(index).map(|card| Cards::in_format(draft.format(), &card.name).bare())
        }
        DraftPlace::Recipe(index, _) => {
            Some(match draft.recipes.get(index).map_or("", |recipe| recipe.name.trim()) {
                "" => tr!("editor-recipe", number = index + 1),
                name => recipes::shown(name),
            })
        }
    };
    match (owner, label(place)) {
        (Some(owner), Some(label)) => labelled(&owner, &label),
        (owner, label) => owner.or(label).unwrap_or_default(),
    }
}

/// A card's fault where it stands apart from the card.
pub fn of_card(draft: &Draft, card: &str, causes: &str) -> String {
    labelled(&editor::details_of(draft, card), causes)
}

/// As the editor tells it.
pub fn fault(Fault { place, cause }: &Fault) -> String {
    let field = label(*place).unwrap_or_default();
    let shown = |card: &str| quoted(&cards::shown(card));
    match cause {
        Cause::Count { found: 0, things: "cards", .. } => tr!("faults-needs-a-card", field),
        Cause::Count { found: 0, things: "recipes", .. } => tr!("faults-needs-a-recipe"),
        Cause::Count { found: 0, .. } => tr!("faults-is-empty", field),
        Cause::EmptyName if field == tr!("editor-name") => tr!("faults-is-empty", field),
        Cause::Count { found, most, things } => {
            tr!("faults-has-too-many", field, found, most, things)
        }
        Cause::Number { most, .. } => tr!("faults-needs-a-number", field, most),
        Cause::Unsupplied { card, format, nearest } => {
            // Only a name that was typed can be a slip, and then only for one that is like it.
            let is_slip = |near: &String| deck::find(card).is_none() && name::is_slip(card, near);
            let (card, nearest) = (card.clone(), nearest.clone().filter(is_slip));
            labelled(&field, &told(&Cause::Unsupplied { card, format: *format, nearest }, true))
        }
        Cause::Unused { card, .. } => tr!("faults-has-no-such-card", card = shown(card)),
        Cause::SecondEntry { card, .. } => tr!("faults-described-twice", card = shown(card)),
        Cause::TurnsWithoutLifetime(_) => tr!("faults-needs-a-lifetime", field),
        Cause::StackSize { found } => tr!("faults-needs-a-stack", found, most = limits::STACK),
        _ if field.is_empty() => told(cause, true),
        _ => labelled(&field, &told(cause, true)),
    }
}

pub(super) fn count(found: usize, most: usize, things: &str) -> String {
    match found {
        0 => tr!("fault-empty", most, things),
        _ => tr!("fault-too-many", found, most, things),
    }
}

/// Outside the editor, names are quoted as the file spells them.
pub(super) fn told(cause: &Cause, is_in_editor: bool) -> String {
    let spelt = |name: &str, shown: fn(&str) -> String| match is_in_editor {
        true => quoted(&shown(name)),
        false => quoted(name),
    };
    let named = |card: &str| spelt(card, cards::shown);
    let with_nearest = |words: String, nearest: &Option<String>| {
        let nearest = nearest.as_deref().map(|card| tr!("fault-nearest", nearest = named(card)));
        sentences([Some(words), nearest])
    };
    match cause {
        Cause::Count { found, most, things } => count(*found, *most, things),
        Cause::Number { typed, most } if typed.trim().is_empty() => tr!("fault-no-number", most),
        Cause::Number { typed, most } => tr!("fault-wrong-number", most, typed = quoted(typed)),
        Cause::EmptyName => tr!("fault-empty-name", most = limits::NAME),
        Cause::LongName(name) => {
            let found = name.chars().count();
            tr!("fault-long-name", name = quoted(name), found, most = limits::NAME)
        }
        Cause::ControlInName(name) => tr!("fault-control-in-name", name = quoted(name)),
        Cause::TooManyNames => tr!("fault-too-many-names", most = limits::KINDS),
        Cause::Unsupplied { card, format: Format::One, nearest } => {
            with_nearest(tr!("fault-unsupplied", card = named(card)), nearest)
        }
        Cause::Unsupplied { card, format: Format::Two, nearest } => {
            with_nearest(tr!("fault-unsupplied-by-turning", card = named(card)), nearest)
        }
        Cause::Unused { card, nearest } => {
            with_nearest(tr!("fault-unused", card = named(card)), nearest)
        }
        Cause::SecondEntry { card, first } => {
            tr!("fault-second-entry", card = named(card), number = first + 1)
        }
        Cause::TurnsWithoutLifetime(card) => {
            tr!("fault-turns-without-lifetime", card = named(card))
        }
        Cause::BecomesItself(card) => tr!("fault-becomes-itself", card = named(card)),
        Cause::StackSize { found } => tr!("fault-stack-size", found, most = limits::STACK),
        Cause::ConsumedAndReleased(card) => tr!("fault-consumed-and-released", card = named(card)),
        Cause::FleetingReleased(card) => tr!("fault-fleeting-released", card = named(card)),
        Cause::Twins { earlier, index, later, shared } => {
            let [earlier, later] = [earlier, later].map(|name| spelt(name, recipes::shown));
            match *shared {
                "name" => tr!("fault-same-name", earlier, number = index + 1, later),
                _ => tr!("fault-same-stack", earlier, number = index + 1, later),
            }
        }
        Cause::GoalIsMet => tr!("fault-goal-is-met"),
    }
}
