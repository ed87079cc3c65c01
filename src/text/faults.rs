//! A draft's fields and faults, in the words that the editor shows and never by a file's keys.

use super::editor as text;
use crate::game_core::level::{Cause, Draft, DraftPlace, Fault, limits};
use crate::game_core::words::quoted;
use crate::game_core::{deck, name};

/// What a field is labelled, or nothing for a recipe as a whole.
pub fn label(place: DraftPlace) -> &'static str {
    let (DraftPlace::Key(key) | DraftPlace::Recipe(_, key) | DraftPlace::Card(_, key)) = place;
    match key {
        "title" => text::TITLE,
        "brief" => "Brief",
        "hint" => "Nudge",
        "insight" => "Insight",
        "deadline" => text::DEADLINE,
        "workstations" => text::WORKSTATIONS,
        "table" => text::TABLE,
        "goal" => text::GOAL,
        "recipes" => text::RECIPES,
        "name" => text::NAME,
        "ticks" => text::TICKS,
        "releases" => text::RELEASES,
        "consumes" => text::CONSUMES,
        "creates" => text::CREATES,
        "lasts" => text::LIFETIME,
        "becomes" => text::BECOMES,
        "mark" => text::MARK,
        _ => "",
    }
}

/// A field's label, after the recipe or the card that it belongs to: `Grow: Creates`.
pub fn field(draft: &Draft, place: DraftPlace) -> String {
    let owner = match place {
        DraftPlace::Key(_) => return label(place).to_owned(),
        DraftPlace::Card(index, _) => draft.cards.get(index).map(|card| card.name.clone()),
        DraftPlace::Recipe(index, _) => {
            let name = draft.recipes.get(index).map(|recipe| recipe.name.trim());
            Some(
                name.filter(|it| !it.is_empty())
                    .map_or_else(|| text::recipe(index + 1), String::from),
            )
        }
    };
    match (owner.unwrap_or_default(), label(place)) {
        (owner, "") => owner,
        (owner, label) => format!("{owner}: {label}"),
    }
}

pub fn go_to(draft: &Draft, place: DraftPlace) -> String {
    format!("Go to {}", field(draft, place))
}

/// A card's fault where it stands apart from the card.
pub fn of_card(card: &str, causes: &str) -> String {
    format!("{}: {causes}", text::details_of(card))
}

pub fn fault(Fault { place, cause }: &Fault) -> String {
    let label = label(*place);
    match cause {
        Cause::Count { found: 0, things: "cards", .. } => {
            format!("{label} needs at least one card.")
        }
        Cause::Count { found: 0, things: "recipes", .. } => {
            "The level needs at least one recipe.".to_owned()
        }
        Cause::Count { found: 0, .. } => format!("{label} is empty."),
        Cause::EmptyName if label == text::NAME => format!("{label} is empty."),
        Cause::Count { found, most, things } => {
            format!("{label} has {found} {things}, but the limit is {most}.")
        }
        Cause::Number { most, .. } => format!("{label} must be a whole number from 1 to {most}."),
        Cause::Unsupplied { card, format, nearest } => {
            // Only a name that was typed can be a slip, and then only for one that is like it.
            let is_slip = |near: &String| deck::find(card).is_none() && name::is_slip(card, near);
            let (card, nearest) = (card.clone(), nearest.clone().filter(is_slip));
            format!("{label}: {}", Cause::Unsupplied { card, format: *format, nearest })
        }
        Cause::Unused { card, .. } => {
            format!(
                "The level has no card called {}. Your next edit drops its details.",
                quoted(card)
            )
        }
        Cause::SecondEntry { card, .. } => {
            format!("The file described {} twice. Your next edit keeps the first.", quoted(card))
        }
        Cause::TurnsWithoutLifetime(_) => {
            format!("{label} needs a {}, to say when the card turns.", text::LIFETIME)
        }
        Cause::StackSize { found } => format!(
            "{} and {} need 1 to {} cards between them, not {found}.",
            text::RELEASES,
            text::CONSUMES,
            limits::STACK
        ),
        _ if label.is_empty() => cause.to_string(),
        _ => format!("{label}: {cause}"),
    }
}
