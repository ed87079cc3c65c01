//! How components subscribe to the game, and send it intents.

use std::ops::Deref;
use std::rc::Rc;

use uuid::Uuid;
use yew::prelude::*;

use crate::game_core::plan::Prospect;
use crate::store::{Desk, Dispatch, Game, Intent};
use crate::view::coach::Coach;
use crate::view::controls::Lead;

/// The desk as of one dispatch, with what the solver has found so far. It dereferences to the game
/// that is on the table.
#[derive(Clone)]
pub struct Store {
    pub desk: Rc<Desk>,
    pub coach: Rc<Coach>,
    /// What each recipe's + would do to the player's own plan.
    pub prospects: Rc<Vec<Prospect>>,
    pub lead: Lead,
}

impl Store {
    /// The player's own game, even while another is on the table.
    pub fn own(&self) -> &Game {
        &self.desk.own
    }
}

impl Deref for Store {
    type Target = Game;

    fn deref(&self) -> &Game {
        self.desk.table()
    }
}

impl PartialEq for Store {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.desk, &other.desk) && self.coach == other.coach
    }
}

/// Something shared, which is equal only to itself. It makes a cheap key for a memo.
pub struct Same<T>(pub Rc<T>);

impl<T> PartialEq for Same<T> {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

/// It never changes, so a component that only sends is not woken by a move.
#[derive(Clone, PartialEq)]
pub struct Sender(pub Callback<Dispatch>);

impl Sender {
    pub fn send(&self, intent: impl Into<Intent>) {
        self.0.emit(Dispatch { id: Uuid::new_v4(), intent: intent.into() });
    }

    /// A handler that sends the same intent, with a new ID, each time.
    pub fn on<Event>(&self, intent: impl Into<Intent>) -> Callback<Event> {
        let (sender, intent) = (self.clone(), intent.into());
        Callback::from(move |_| sender.send(intent.clone()))
    }
}

#[hook]
pub fn use_store() -> Store {
    use_context().expect("it is mounted in a session")
}

#[hook]
pub fn use_sender() -> Sender {
    use_context().expect("it is mounted in a session")
}
