//! The reducer for a level being written.

mod changes;
mod starter;

pub use starter::{blank, starter};

use crate::game_core::level::{CardDraft, Draft, DraftPlace, RecipeDraft};
use crate::game_core::name;

/// Older steps than these are forgotten, since each holds a whole draft.
const UNDO_STEPS: usize = 500;

/// Something that the author types into.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Field {
    At(DraftPlace),
    /// `lasts`, `becomes`, `art` or `mark` of a card, which may have no entry yet.
    Detail(String, &'static str),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Edit {
    Type(Field, String),
    AddCards(DraftPlace, Vec<String>),
    RemoveCard(DraftPlace, String),
    AddRecipe(RecipeDraft),
    RemoveRecipe(usize),
    SetDeadline(u16),
    /// Takes another draft's rules, and keeps this one's words.
    Twist(Box<Draft>),
    Clear,
    Undo,
    Redo,
    /// The save holds another version now, or none.
    Follow(Option<Box<Draft>>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reply {
    Added(Vec<String>),
    Removed(String),
    AddedRecipe(String),
    RemovedRecipe(String),
    /// These cards have left the level, and their details with them.
    DetailsLeft(Vec<String>),
    DeadlineSet(u16),
    Twisted,
    Cleared,
    Undid,
    Redid,
    NothingToUndo,
    NothingToRedo,
    Followed,
    Deleted,
    NoName,
    NoRoom(usize, Limited),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limited {
    Cards,
    Names,
    Recipes,
}

#[derive(Clone, Debug, Default)]
pub struct Editor {
    pub draft: Draft,
    /// Counts everything that is reduced.
    pub revision: u32,
    /// Counts the author's own changes, each of which is to be saved.
    pub changes: u32,
    pub replies: Vec<Reply>,
    past: Vec<Draft>,
    undone: Vec<Draft>,
    /// More typing in this field belongs to the same undo step.
    typing: Option<Field>,
    /// The details of cards that have left the level, in case they return.
    set_aside: Vec<CardDraft>,
}

impl Editor {
    pub fn new(draft: Draft) -> Self {
        Self { draft, ..Self::default() }
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    pub fn reduce(&mut self, edit: Edit) {
        self.revision += 1;
        self.replies.clear();
        let (typing, before) = (self.typing.take(), self.draft.clone());
        let draft = &mut self.draft;
        let reply = match edit {
            Edit::Undo => return self.travel(true),
            Edit::Redo => return self.travel(false),
            Edit::Follow(saved) => return self.follow(saved),
            Edit::Type(field, text) => {
                self.typing = Some(field.clone());
                changes::type_into(draft, &field, text)
            }
            Edit::AddCards(place, cards) => changes::add_cards(draft, place, &cards),
            Edit::RemoveCard(place, card) => changes::remove_card(draft, place, &card),
            Edit::AddRecipe(recipe) => Some(changes::add_recipe(draft, recipe)),
            Edit::RemoveRecipe(index) => (index < draft.recipes.len())
                .then(|| Reply::RemovedRecipe(draft.recipes.remove(index).name)),
            Edit::SetDeadline(tick) => {
                draft.deadline = tick.to_string();
                Some(Reply::DeadlineSet(tick))
            }
            Edit::Twist(rules) => {
                // Its cards must be as they were when it was judged.
                self.set_aside.clear();
                changes::take_rules(draft, *rules);
                Some(Reply::Twisted)
            }
            Edit::Clear => {
                changes::take_rules(draft, blank());
                Some(Reply::Cleared)
            }
        };
        self.replies.extend(reply);
        if self.draft == before {
            self.typing = None;
            return;
        }
        self.changes += 1;
        self.follow_names(&before);
        if typing.is_none() || typing != self.typing {
            self.note_step(before);
        }
    }

    fn note_step(&mut self, before: Draft) {
        self.past.push(before);
        self.past.drain(..self.past.len().saturating_sub(UNDO_STEPS));
        self.undone.clear();
    }

    fn travel(&mut self, back: bool) {
        let (from, to) = if back {
            (&mut self.past, &mut self.undone)
        } else {
            (&mut self.undone, &mut self.past)
        };
        let moved = from.pop().map(|draft| to.push(std::mem::replace(&mut self.draft, draft)));
        self.changes += u32::from(moved.is_some());
        self.replies.push(match (back, moved.is_some()) {
            (true, true) => Reply::Undid,
            (true, false) => Reply::NothingToUndo,
            (false, true) => Reply::Redid,
            (false, false) => Reply::NothingToRedo,
        });
    }

    /// A deleted draft takes its history with it, so that no stray Undo brings it back.
    fn follow(&mut self, saved: Option<Box<Draft>>) {
        match saved {
            Some(saved) if *saved != self.draft => {
                let before = std::mem::replace(&mut self.draft, *saved);
                self.note_step(before);
                self.replies.push(Reply::Followed);
            }
            None if self.draft != starter() => {
                let (revision, changes) = (self.revision, self.changes);
                *self = Self { revision, changes, ..Self::new(starter()) };
                self.replies.push(Reply::Deleted);
            }
            _ => {}
        }
    }

    /// A card arrives with the details that it last had, or else with the deck's, and its details
    /// leave with it.
    fn follow_names(&mut self, before: &Draft) {
        let draft = &mut self.draft;
        let is_back = |draft: &Draft, card: &str| draft.mentions(card) && !before.mentions(card);
        let mut timed = before.clone();
        while let Some(back) = self.set_aside.iter().position(|it| is_back(draft, &it.name)) {
            let details = self.set_aside.remove(back);
            timed.table.push(details.name.clone());
            if let Some(entry) = draft.entry(&details.name) {
                *entry = details;
            }
        }
        draft.time_new_cards(&timed);

        let now: Vec<_> = draft.card_names().into_iter().map(name::key).collect();
        let (mut seen, mut left) = (Vec::new(), Vec::new());
        for entry in std::mem::take(&mut draft.cards).into_iter().filter(CardDraft::has_details) {
            let key = name::key(&entry.name);
            if now.contains(&key) && !seen.contains(&key) {
                draft.cards.push(entry);
            } else {
                left.push(entry.name.clone());
                self.set_aside.push(entry);
            }
            seen.push(key);
        }
        if !left.is_empty() {
            self.replies.push(Reply::DetailsLeft(left));
        }
    }
}
