//! The reducer for a level being written.

mod changes;
mod starter;
mod subject;

use std::rc::Rc;

pub use starter::{COPY_MARK, STARTER_TITLE, blank, copy_of, new_recipe, recipe_number, starter};
pub use subject::Subject;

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
    RenameCard {
        old: String,
        new: String,
    },
    AddRecipe(RecipeDraft),
    RemoveRecipe(usize),
    SetDeadline(u16),
    /// Takes another draft's rules, and keeps this one's words.
    Twist(Box<Draft>),
    /// The author has found the words still true, after a twist.
    KeepWords,
    ClearWords,
    /// Chooses the recipe that par must use, by its index.
    Pin(Option<usize>),
    Open(Subject),
    Undo,
    Redo,
    /// The save holds another version now, or none.
    Follow(Option<Box<Draft>>),
    /// The save holds this pin, so it is not saved again.
    FollowPin(Option<usize>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reply {
    Added(Vec<String>),
    Removed(String),
    Renamed {
        old: String,
        new: String,
    },
    NameTaken(String),
    AddedRecipe(String),
    RemovedRecipe(String),
    /// These cards have left the level, and their details with them.
    DetailsLeft(Vec<String>),
    DeadlineSet(u16),
    Twisted,
    WordsCleared,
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

/// What must follow from an edit.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum EditorEffect {
    /// The author has changed the draft.
    Save,
    /// These take the place of whatever was said last, even if there are none.
    Say(Vec<Reply>),
}

/// What Undo puts back.
#[derive(Clone, Debug)]
struct Step {
    draft: Draft,
    unread_twists: u32,
}

#[derive(Clone, Debug, Default)]
pub struct Editor {
    pub draft: Draft,
    /// How many twists the words have not been read against.
    pub unread_twists: u32,
    /// What was opened last, and how many openings there have been.
    pub subject: Option<Subject>,
    pub openings: u32,
    /// It outlasts its recipe's removal, so that Undo brings both back.
    pin: Option<RecipeDraft>,
    /// Shared, since the whole store is copied at each keystroke.
    past: Vec<Rc<Step>>,
    undone: Vec<Rc<Step>>,
    /// More typing in this field belongs to the same undo step.
    typing: Option<Field>,
    /// The details of cards that have left the level, in case they return.
    set_aside: Vec<CardDraft>,
}

impl Editor {
    pub fn new(draft: Draft) -> Self {
        Self { draft, ..Self::default() }
    }

    pub fn with_pin(mut self, index: Option<usize>) -> Self {
        self.set_pin(index);
        self
    }

    fn set_pin(&mut self, index: Option<usize>) {
        self.pin = index.and_then(|index| self.draft.recipes.get(index).cloned());
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// The index of the recipe that par must use.
    pub fn pinned(&self) -> Option<usize> {
        self.draft.recipes.iter().position(|recipe| Some(recipe) == self.pin.as_ref())
    }

    pub fn reduce(&mut self, edit: Edit) -> Vec<EditorEffect> {
        let (before, pinned) = (self.draft.clone(), self.pinned());
        let effects = self.apply(edit);
        if self.draft != before {
            let after = &self.draft;
            self.subject = self.subject.take().and_then(|it| it.follow(&before, after));
            if let Some(index) = pinned.and_then(|it| subject::follow_recipe(it, &before, after)) {
                self.pin = Some(after.recipes[index].clone());
            }
        }
        effects
    }

    fn apply(&mut self, edit: Edit) -> Vec<EditorEffect> {
        let before = self.step();
        let is_renaming = matches!(edit, Edit::RenameCard { .. });
        let typed_in = if let Edit::Type(field, _) = &edit { Some(field.clone()) } else { None };
        let draft = &mut self.draft;
        let reply = match edit {
            Edit::Undo => return self.undo(),
            Edit::Redo => return self.redo(),
            Edit::Follow(saved) => return self.follow(saved),
            Edit::Open(subject) => {
                (self.subject, self.openings) = (Some(subject), self.openings.wrapping_add(1));
                return Vec::new();
            }
            Edit::Pin(index) => {
                self.set_pin(index);
                return vec![EditorEffect::Save];
            }
            Edit::FollowPin(index) => {
                self.set_pin(index);
                return Vec::new();
            }
            Edit::KeepWords => {
                self.unread_twists = 0;
                None
            }
            Edit::Type(field, text) => changes::type_into(draft, &field, text),
            Edit::AddCards(place, cards) => changes::add_cards(draft, place, &cards),
            Edit::RemoveCard(place, card) => changes::remove_card(draft, place, &card),
            Edit::RenameCard { old, new } => Some(changes::rename_card(draft, old, &new)),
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
                let words = [&draft.brief, &draft.hint, &draft.insight];
                self.unread_twists += u32::from(words.iter().any(|it| !it.trim().is_empty()));
                Some(Reply::Twisted)
            }
            Edit::ClearWords => {
                (draft.brief, draft.hint, draft.insight, self.unread_twists) = Default::default();
                Some(Reply::WordsCleared)
            }
        };
        let mut replies = Vec::from_iter(reply);
        if self.draft == before.draft {
            self.typing = None;
            return vec![EditorEffect::Say(replies)];
        }
        // A renamed card is no newcomer, so it keeps its own lifetime and takes none from the deck.
        if !is_renaming {
            replies.extend(self.follow_names(&before.draft));
        }
        if typed_in.is_none() || typed_in != self.typing {
            self.note_step(before);
        }
        self.typing = typed_in;
        vec![EditorEffect::Save, EditorEffect::Say(replies)]
    }

    fn step(&self) -> Step {
        Step { draft: self.draft.clone(), unread_twists: self.unread_twists }
    }

    fn note_step(&mut self, before: Step) {
        self.past.push(Rc::new(before));
        self.past.drain(..self.past.len().saturating_sub(UNDO_STEPS));
        self.undone.clear();
    }

    fn undo(&mut self) -> Vec<EditorEffect> {
        let Some(earlier) = self.past.pop() else { return vec![say(Reply::NothingToUndo)] };
        let left = self.swap(Rc::unwrap_or_clone(earlier));
        self.undone.push(Rc::new(left));
        vec![EditorEffect::Save, say(Reply::Undid)]
    }

    fn redo(&mut self) -> Vec<EditorEffect> {
        let Some(later) = self.undone.pop() else { return vec![say(Reply::NothingToRedo)] };
        let left = self.swap(Rc::unwrap_or_clone(later));
        self.past.push(Rc::new(left));
        vec![EditorEffect::Save, say(Reply::Redid)]
    }

    /// A deleted draft takes its history with it, so that no stray Undo brings it back.
    fn follow(&mut self, saved: Option<Box<Draft>>) -> Vec<EditorEffect> {
        match saved {
            Some(saved) if *saved != self.draft => {
                let before = self.swap(Step { draft: *saved, unread_twists: 0 });
                // Undo must not put the starter over a draft that has been brought back.
                if self.can_undo() || before.draft != starter() {
                    self.note_step(before);
                }
                vec![say(Reply::Followed)]
            }
            None if self.draft != starter() => {
                *self = Self::new(starter());
                vec![say(Reply::Deleted)]
            }
            _ => Vec::new(),
        }
    }

    fn swap(&mut self, other: Step) -> Step {
        let left = self.step();
        (self.draft, self.unread_twists, self.typing) = (other.draft, other.unread_twists, None);
        left
    }

    /// A card arrives with the details that it last had, or else with the deck's, and its details
    /// leave with it.
    fn follow_names(&mut self, before: &Draft) -> Option<Reply> {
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
        (!left.is_empty()).then_some(Reply::DetailsLeft(left))
    }
}

fn say(reply: Reply) -> EditorEffect {
    EditorEffect::Say(vec![reply])
}
