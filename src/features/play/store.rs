//! How components subscribe to the game, and send it intents.

use std::ops::Deref;
use std::rc::Rc;

use uuid::Uuid;
use yew::prelude::*;

use super::felt::Motion;
use crate::store::{Dispatch, Game, Intent};
use crate::view::coach::Coach;

/// The reducer's state, which the store shares rather than copies.
pub struct Latest(pub Rc<Game>);

impl Reducible for Latest {
    type Action = Dispatch;

    fn reduce(self: Rc<Self>, dispatch: Dispatch) -> Rc<Self> {
        Rc::new(Self(self.0.after(dispatch).into()))
    }
}

/// The game as of one dispatch, with what the solver has found so far.
#[derive(Clone)]
pub struct Store {
    pub game: Rc<Game>,
    pub coach: Rc<Coach>,
}

impl Deref for Store {
    type Target = Game;

    fn deref(&self) -> &Game {
        &self.game
    }
}

impl PartialEq for Store {
    fn eq(&self, other: &Self) -> bool {
        self.counts == other.counts && self.coach == other.coach
    }
}

/// It never changes, so a component that only sends is not woken by a move.
#[derive(Clone, PartialEq)]
pub struct Sender {
    pub dispatcher: Callback<Dispatch>,
    pub motion: Rc<Motion>,
}

impl Sender {
    pub fn send(&self, intent: impl Into<Intent>) {
        self.dispatch(Dispatch { id: Uuid::new_v4(), intent: intent.into() });
    }

    pub fn dispatch(&self, dispatch: Dispatch) {
        self.motion.note_places();
        self.dispatcher.emit(dispatch);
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
