//! What each edit does to a draft.

use super::{Field, Limited, Reply};
use crate::game_core::level::{Draft, DraftPlace, RecipeDraft, limits};
use crate::game_core::{deck, name};

pub fn type_into(draft: &mut Draft, field: &Field, text: String) -> Option<Reply> {
    let slot = match field {
        Field::At(DraftPlace::Key("title")) => &mut draft.title,
        Field::At(DraftPlace::Key("brief")) => &mut draft.brief,
        Field::At(DraftPlace::Key("hint")) => &mut draft.hint,
        Field::At(DraftPlace::Key("insight")) => &mut draft.insight,
        Field::At(DraftPlace::Key("deadline")) => &mut draft.deadline,
        Field::At(DraftPlace::Key("workstations")) => &mut draft.workstations,
        Field::At(DraftPlace::Recipe(index, "name")) => &mut draft.recipes.get_mut(*index)?.name,
        Field::At(DraftPlace::Recipe(index, "ticks")) => &mut draft.recipes.get_mut(*index)?.ticks,
        Field::At(_) => return None,
        Field::Detail(card, key) => {
            let Some(entry) = draft.entry(card) else {
                return Some(Reply::NoRoom(limits::KINDS, Limited::Names));
            };
            match *key {
                "lasts" => &mut entry.lasts,
                "becomes" => &mut entry.becomes,
                "art" => &mut entry.art,
                _ => &mut entry.mark,
            }
        }
    };
    *slot = text;
    None
}

/// The list of card names at a place, and how long it may grow.
fn list(draft: &mut Draft, place: DraftPlace) -> Option<(&mut Vec<String>, usize)> {
    Some(match place {
        DraftPlace::Key("table") => (&mut draft.table, limits::TABLE),
        DraftPlace::Key("goal") => (&mut draft.goal, limits::GOAL),
        DraftPlace::Recipe(index, "consumes") => {
            (&mut draft.recipes.get_mut(index)?.consumes, limits::STACK)
        }
        DraftPlace::Recipe(index, "releases") => {
            (&mut draft.recipes.get_mut(index)?.releases, limits::STACK)
        }
        DraftPlace::Recipe(index, "creates") => {
            (&mut draft.recipes.get_mut(index)?.creates, limits::CREATES)
        }
        _ => return None,
    })
}

/// Adds all or none, each as the draft spells it already.
pub fn add_cards(draft: &mut Draft, place: DraftPlace, typed: &[String]) -> Option<Reply> {
    let known = draft.card_names();
    let spell = |typed: &String| {
        let known = known.iter().find(|known| name::same(known, typed));
        known.map_or_else(|| name::tidy(typed), |known| (*known).to_owned())
    };
    let added: Vec<_> = typed.iter().map(spell).collect();
    let (cards, most) = list(draft, place)?;
    Some(if added.iter().any(String::is_empty) {
        Reply::NoName
    } else if cards.len() + added.len() > most {
        Reply::NoRoom(most, Limited::Cards)
    } else {
        cards.extend_from_slice(&added);
        Reply::Added(added)
    })
}

pub fn remove_card(draft: &mut Draft, place: DraftPlace, card: &str) -> Option<Reply> {
    let (cards, _) = list(draft, place)?;
    let index = cards.iter().rposition(|own| own == card)?;
    Some(Reply::Removed(cards.remove(index)))
}

/// The card keeps its picture, unless its new name has one.
pub fn rename_card(draft: &mut Draft, old: String, typed: &str) -> Reply {
    let new = name::tidy(typed);
    if new.is_empty() {
        Reply::NoName
    } else if draft.rename_card(&old, &new) {
        if let Some(pictured) = deck::find(&old).filter(|_| deck::find(&new).is_none())
            && let Some(entry) = draft.entry(&new)
            && entry.art.is_empty()
        {
            entry.art = pictured.art();
        }
        Reply::Renamed { old, new }
    } else {
        Reply::NameTaken(new)
    }
}

pub fn add_recipe(draft: &mut Draft, recipe: RecipeDraft) -> Reply {
    if draft.recipes.len() >= limits::RECIPES {
        return Reply::NoRoom(limits::RECIPES, Limited::Recipes);
    }
    let reply = Reply::AddedRecipe(recipe.name.clone());
    draft.recipes.push(recipe);
    reply
}

pub fn take_rules(draft: &mut Draft, rules: Draft) {
    let Draft { title, brief, hint, insight, .. } = std::mem::take(draft);
    *draft = Draft { title, brief, hint, insight, ..rules };
}
