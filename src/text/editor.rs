//! The editor.

use super::cards::Cards;
use super::{coach, levels, list, quoted, recipes, tr};
use crate::game_core::level::{Draft, RecipeDraft};
use crate::game_core::solve::Verdict;
use crate::save::SavedDraft;
use crate::store::editor::{Limited, Reply};

pub fn reply(reply: &Reply) -> String {
    let one = |card: &String| Cards::named([card]);
    match reply {
        Reply::Added(cards) => tr!("editor-added", cards = Cards::named(cards)),
        Reply::Removed(card) => tr!("editor-removed", card = one(card)),
        Reply::Renamed { old, new } => tr!("editor-renamed", old = one(old), new = one(new)),
        Reply::NameTaken(card) => tr!("editor-name-taken", card = one(card)),
        Reply::AddedRecipe(name) => tr!("editor-added-recipe", recipe = recipes::shown(name)),
        Reply::RemovedRecipe(name) => tr!("editor-removed-recipe", recipe = recipes::shown(name)),
        Reply::DetailsLeft(cards) => tr!("editor-details-left", cards = Cards::named(cards)),
        Reply::DeadlineSet(tick) => tr!("editor-deadline-set", tick),
        Reply::Twisted => tr!("editor-twisted"),
        Reply::WordsCleared => tr!("editor-words-cleared"),
        Reply::Undid => tr!("editor-undid"),
        Reply::Redid => tr!("editor-redid"),
        Reply::NothingToUndo => tr!("editor-nothing-to-undo"),
        Reply::NothingToRedo => tr!("editor-nothing-to-redo"),
        Reply::Followed => tr!("editor-followed"),
        Reply::Deleted => tr!("editor-was-deleted"),
        Reply::NoName => tr!("editor-no-name"),
        Reply::NoRoom(most, Limited::Cards) => tr!("editor-no-room-for-cards", most),
        Reply::NoRoom(most, Limited::Names) => tr!("editor-no-room-for-names", most),
        Reply::NoRoom(most, Limited::Recipes) => tr!("editor-no-room-for-recipes", most),
    }
}

pub fn headline(faults: usize, verdict: Option<&Verdict>) -> String {
    match verdict {
        _ if faults > 0 => tr!("editor-faults-to-mend", faults),
        None => tr!("editor-solving"),
        verdict => coach::par(verdict),
    }
}

pub fn way_to_verdict(faults: usize, verdict: Option<&Verdict>) -> String {
    let headline = headline(faults, verdict);
    if faults == 0 && verdict.is_some() { tr!("editor-see-why", headline) } else { headline }
}

pub fn about_recipe(recipe: &RecipeDraft, ticks: u8) -> String {
    let stack = Cards::named(recipe.releases.iter().chain(&recipe.consumes));
    tr!("editor-about-recipe", stack, made = Cards::named(&recipe.creates), ticks)
}

pub fn remove(card: &Cards, count: usize) -> String {
    if count > 1 {
        tr!("editor-remove-of-several", card, count)
    } else {
        tr!("editor-remove", card)
    }
}

pub fn enter_adds(card: Option<&str>, is_new: bool) -> String {
    match card.map(|card| Cards::named([card])) {
        None => tr!("editor-press-to-add"),
        Some(card) if is_new => tr!("editor-enter-adds-new", card),
        Some(card) => tr!("editor-enter-adds", card),
    }
}

pub fn recipes_found(recipes: usize) -> String {
    if recipes == 0 { tr!("editor-no-recipes-found") } else { tr!("editor-recipes-found", recipes) }
}

/// Nothing, if the level has no words that a twist could have made false.
pub fn ask_about_words(draft: &Draft) -> Option<String> {
    let all = [
        (tr!("editor-word-brief"), &draft.brief),
        (tr!("editor-word-hint"), &draft.hint),
        (tr!("editor-word-insight"), &draft.insight),
    ];
    let written = all.into_iter().filter(|it| !it.1.trim().is_empty());
    let written: Vec<_> = written.map(|it| it.0).collect();
    let count = written.len();
    (count > 0).then(|| tr!("editor-ask-about-words", words = list(&written), count))
}

pub fn details_of(draft: &Draft, card: &str) -> String {
    tr!("editor-details-of", card = Cards::in_format(draft.format(), card))
}

pub fn where_it_is(is_kept: bool, is_shelved: bool) -> String {
    match (is_kept, is_shelved) {
        (false, _) => tr!("editor-not-kept"),
        (true, true) => tr!("editor-is-shelved"),
        (true, false) => tr!("editor-will-be-shelved"),
    }
}

pub fn title(draft: &Draft) -> String {
    if draft.title.trim().is_empty() { tr!("editor-untitled") } else { levels::draft_title(draft) }
}

pub fn duplicated(draft: &Draft) -> String {
    tr!("editor-duplicated", title = quoted(&title(draft)))
}

pub fn deleted(draft: &Draft) -> String {
    tr!("editor-deleted-for-now", title = quoted(&title(draft)), days = SavedDraft::DAYS_TO_RESTORE)
}

pub fn restored(draft: &Draft) -> String {
    tr!("editor-restored", title = quoted(&title(draft)))
}
