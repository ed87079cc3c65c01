//! The editor.

use crate::game_core::level::{Draft, RecipeDraft};
use crate::game_core::solve::Verdict;
use crate::game_core::words::{self, quoted};
use crate::save::SavedDraft;
use crate::store::editor::{Limited, Reply};

pub const BRIEF: &str = "Change this level, and the solver judges it.";
pub const UNKNOWN_DRAFT: &str = "This browser has no draft at this address, so here is a new \
    level. A draft stays in the browser that made it: to pass one on, use Share link.";
pub const DELETED_DRAFT: &str =
    "The level at this address was deleted, so here is a new one. Your shelf can bring it back.";
pub const NEW_LEVEL: &str = "New level";
pub const CLEAR: &str = "Start from nothing";
pub const UNDO: &str = "Undo";
pub const REDO: &str = "Redo";
pub const PLAY_TEST: &str = "Play-test";
pub const MEND_FIRST: &str = "Mend the marked faults first.";
pub const BACK: &str = "Back to the editor";

pub const THE_LEVEL: &str = "The level";
pub const TITLE: &str = "Title";
pub const DEADLINE: &str = "Deadline";
pub const WORKSTATIONS: &str = "Workstations";
pub const TABLE: &str = "Cards on the table";
pub const GOAL: &str = "Goal";
pub const SUCCESSORS: &str = "Cards that others become";
pub const ABOUT_CARDS: &str = "Press a card for its name, lifetime and picture.";

pub const RECIPES: &str = "Recipes";
pub const ABOUT_RECIPES: &str = "A recipe starts from a stack of exactly its released and \
    consumed cards. Released cards come back.";
pub const NAME: &str = "Name";
pub const TICKS: &str = "Ticks";
pub const RELEASES: &str = "Releases";
pub const CONSUMES: &str = "Consumes";
pub const CREATES: &str = "Creates";
pub const REMOVE_RECIPE: &str = "Remove recipe";
pub const NEW_RECIPE: &str = "Write a new recipe";
pub const TAKE_FROM_BOOK: &str = "Take from the book";
pub const BOOK: &str = "The recipe book";
pub const FIND_RECIPE: &str = "Find by name or by card";
pub const TAKEN: &str = "In your level";

pub const ADD_CARDS: &str = "Add cards";
pub const FIND_CARD: &str = "Find or name a card";
pub const ADD_BY_NAME: &str = "Add by name";
pub const DONE: &str = "Done";
pub const NO_CARDS: &str = "No cards yet.";

pub const ABOUT_LIFETIME: &str = "A card with a lifetime wilts, or becomes another, after that \
    many ticks outside a recipe. Leave it empty for one that keeps.";
pub const LIFETIME: &str = "Lifetime";
pub const BECOMES: &str = "Becomes";
pub const NOTHING: &str = "Nothing: it wilts";
pub const PICTURE: &str = "Picture";
pub const OWN_PICTURE: &str = "The usual one";
pub const EMBLEM: &str = "Emblem";
pub const MARK: &str = "Mark";
pub const ABOUT_MARK: &str = "The mark is a letter or two, for the card's corner or its emblem.";
pub const PICTURE_NEEDS_TURNING: &str = "This picture shows only in a level where a card turns, \
    or a recipe releases a fleeting one. Until then it is an emblem.";

pub const WORDS_ARE_TRUE: &str = "Still true";
pub const CLEAR_WORDS: &str = "Clear the words";
pub const WORDS: &str = "Words for the player";
pub const BRIEF_FIELD: &str = "Brief, shown before play";
pub const HINT_FIELD: &str = "Nudge, shown with the first hint";
pub const INSIGHT_FIELD: &str = "Insight, shown after a win at par";

pub const VERDICT: &str = "Verdict";
pub const ABOUT_FAULTS: &str = "Each is marked beside its field. Then the solver will find par.";
pub const MEANWHILE: &str = "You can go on working meanwhile.";
pub const IMPOSSIBLE: &str =
    "No schedule meets the goal by the deadline. Try a later one, or more cards.";
pub const UNKNOWN: &str = "The solver ran out of budget. The level may or may not be winnable.";

pub const SHARE: &str = "Share link";
pub const SAVE_FILE: &str = "Save as a file";
pub const OPEN_FILE: &str = "Open a file";

pub const SHELF: &str = "Your shelf";
pub const SHELF_IS_EMPTY: &str = "Nothing yet. Each level that you edit is put here.";
pub const SHELF_TRAVELS: &str = "These travel with the export in Settings.";
pub const UNTITLED: &str = "Untitled";
pub const OPEN_NOW: &str = "open now";
pub const RENAME: &str = "Rename";
pub const NEW_NAME: &str = "New name";
pub const DUPLICATE: &str = "Duplicate";
pub const DELETE: &str = "Delete";
pub const CONFIRM_DELETE: &str = "Yes, delete it";
pub const CANCEL_DELETE: &str = "Keep it";
pub const DELETED: &str = "Deleted";
pub const RESTORE: &str = "Bring it back";

pub fn reply(reply: &Reply) -> String {
    match reply {
        Reply::Added(cards) => format!("Added {}.", words::cards(cards)),
        Reply::Removed(card) => format!("Removed {card}."),
        Reply::Renamed { old, new } => format!("{old} is now {new}, wherever it is used."),
        Reply::NameTaken(name) => format!("This level already has a card called {name}."),
        Reply::AddedRecipe(name) => format!("Added the recipe {name}."),
        Reply::RemovedRecipe(name) => format!("Removed the recipe {name}."),
        Reply::DetailsLeft(cards) => {
            format!("The lifetime and looks of {} went too.", words::list(cards))
        }
        Reply::DeadlineSet(tick) => format!("The deadline is now tick {tick}."),
        Reply::Twisted => "Made the twist. Undo takes it back.".to_owned(),
        Reply::WordsCleared => "Cleared the words. Undo brings them back.".to_owned(),
        Reply::Undid => "Undid the last edit.".to_owned(),
        Reply::Redid => "Redid the edit.".to_owned(),
        Reply::NothingToUndo => "There is nothing to undo.".to_owned(),
        Reply::NothingToRedo => "There is nothing to redo.".to_owned(),
        Reply::Followed => "This is the draft as it was last saved.".to_owned(),
        Reply::Deleted => {
            "The level was deleted, so here is a new one. Your shelf can bring it back.".to_owned()
        }
        Reply::NoName => "Type a name for the card first.".to_owned(),
        Reply::NoRoom(most, things) => {
            let things = match things {
                Limited::Cards => "cards here",
                Limited::Names => "card names",
                Limited::Recipes => "recipes",
            };
            format!("There is no room: the limit is {most} {things}.")
        }
    }
}

pub fn headline(faults: usize, verdict: Option<&Verdict>) -> String {
    match verdict {
        _ if faults > 0 => format!("{} to mend", words::count(faults, "fault")),
        None => "Solving…".to_owned(),
        Some(Verdict::Solved(schedule)) => format!("Par {}", schedule.par()),
        Some(Verdict::Impossible) => "Cannot be won".to_owned(),
        Some(Verdict::Unknown) => "Par unknown".to_owned(),
    }
}

pub fn way_to_verdict(faults: usize, verdict: Option<&Verdict>) -> String {
    let headline = headline(faults, verdict);
    if faults == 0 && verdict.is_some() { format!("{headline} · See why") } else { headline }
}

pub fn recipe(number: usize) -> String {
    format!("Recipe {number}")
}

pub fn about_recipe(recipe: &RecipeDraft, ticks: u8) -> String {
    let stack = words::cards(&[&recipe.releases[..], &recipe.consumes].concat());
    format!("{stack} to {}, in {}", words::cards(&recipe.creates), words::count(ticks, "tick"))
}

pub fn take(recipe: &str) -> String {
    format!("Take {recipe}")
}

pub fn lay(cards: &[String]) -> String {
    format!("Put {} on the table", words::cards(cards))
}

pub fn aim_for(card: &str) -> String {
    format!("Put {card} in the goal")
}

pub fn add(card: &str) -> String {
    format!("Add {card}")
}

pub fn remove(card: &str, count: usize) -> String {
    if count > 1 { format!("Remove {card} ×{count}") } else { format!("Remove {card}") }
}

pub fn enter_adds(card: Option<&str>, is_new: bool) -> String {
    match card {
        None => "Press a card to add a copy.".to_owned(),
        Some(card) if is_new => format!("Enter adds {card}, a new card of your own."),
        Some(card) => format!("Enter adds {card}."),
    }
}

pub fn recipes_found(count: usize) -> String {
    match count {
        0 => "No recipe has such a name or card.".to_owned(),
        _ => format!("{}.", words::count(count, "recipe")),
    }
}

/// Nothing, if the level has no words that a twist could have made false.
pub fn ask_about_words(draft: &Draft) -> Option<String> {
    let all = [("brief", &draft.brief), ("nudge", &draft.hint), ("insight", &draft.insight)];
    let written: Vec<_> = all.iter().filter(|it| !it.1.trim().is_empty()).map(|it| it.0).collect();
    let verb = if written.len() == 1 { "Is" } else { "Are" };
    (!written.is_empty()).then(|| {
        format!("The twist changed the puzzle. {verb} the {} still true?", words::list(&written))
    })
}

pub fn details_of(card: &str) -> String {
    format!("Details of {card}")
}

pub fn no_such_picture(art: &str) -> String {
    format!("There is no picture called {}, so this card shows an emblem.", quoted(art))
}

pub fn where_it_is(is_kept: bool, is_shelved: bool) -> &'static str {
    match (is_kept, is_shelved) {
        (false, _) => "This browser is not keeping your draft. Save it as a file.",
        (true, true) => "Kept on your shelf. You can also drop a level file on the page.",
        (true, false) => {
            "Your first edit puts it on your shelf. You can also drop a level file on the page."
        }
    }
}

pub fn title(draft: &Draft) -> &str {
    if draft.title.trim().is_empty() { UNTITLED } else { &draft.title }
}

/// It leaves room for its ending within the limit on titles.
pub fn copy_of(draft: &Draft) -> String {
    format!("{} (copy)", title(draft).chars().take(72).collect::<String>())
}

pub fn duplicated(draft: &Draft) -> String {
    format!("Put {} on the shelf.", quoted(title(draft)))
}

pub fn deleted(draft: &Draft) -> String {
    let days = SavedDraft::DAYS_TO_RESTORE;
    format!("{} was deleted. It can be brought back for {days} days.", quoted(title(draft)))
}

pub fn restored(draft: &Draft) -> String {
    format!("{} is back on the shelf.", quoted(title(draft)))
}

pub fn gone_in(days: usize) -> String {
    format!("Gone for good in {}", words::count(days, "day"))
}
