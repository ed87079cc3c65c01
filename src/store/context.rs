//! The game's reducer as a Yew context.

use std::ops::Deref;
use std::rc::Rc;

use uuid::Uuid;
use yew::prelude::*;

use super::{Dispatch, Game, Intent};

/// Yew does not hand out the `Rc` that it keeps its state in, so the state holds its own.
struct Latest(Rc<Game>);

impl Reducible for Latest {
    type Action = Dispatch;

    fn reduce(self: Rc<Self>, dispatch: Dispatch) -> Rc<Self> {
        let mut game = Game::clone(&self.0);
        game.reduce(dispatch);
        Rc::new(Self(Rc::new(game)))
    }
}

/// The game as it was at one render, and the way to change it.
#[derive(Clone)]
pub struct Store {
    game: Rc<Game>,
    dispatcher: UseReducerDispatcher<Latest>,
}

impl Store {
    /// Dispatches an intent under a new ID.
    pub fn send(&self, intent: impl Into<Intent>) {
        self.dispatch(Dispatch { id: Uuid::new_v4(), intent: intent.into() });
    }

    pub fn dispatch(&self, dispatch: Dispatch) {
        self.dispatcher.dispatch(dispatch);
    }

    /// A click handler that sends an intent, under a new ID each time.
    pub fn on(&self, intent: impl Into<Intent>) -> Callback<MouseEvent> {
        let (store, intent) = (self.clone(), intent.into());
        Callback::from(move |_| store.send(intent.clone()))
    }
}

impl Deref for Store {
    type Target = Game;

    fn deref(&self) -> &Game {
        &self.game
    }
}

/// Every consumer compares on every move, so this must stay cheap.
impl PartialEq for Store {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.game, &other.game)
    }
}

/// Creates a store, for a `ContextProvider<Store>`.
#[hook]
pub fn use_new_store<Init: FnOnce() -> Game>(init: Init) -> Store {
    let latest = use_reducer(|| Latest(Rc::new(init())));
    Store { game: latest.0.clone(), dispatcher: latest.dispatcher() }
}

/// Subscribes to the store.
#[hook]
pub fn use_store() -> Store {
    use_context().expect("game components are only mounted under a store")
}
