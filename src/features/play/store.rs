//! How components subscribe to the game, and send it intents.

use std::cell::RefCell;
use std::ops::Deref;
use std::rc::{Rc, Weak};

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

type Subscriber = RefCell<Box<dyn Fn(&Store)>>;

/// The latest store and its subscribers. A context would render every one of them at every move.
pub struct Hub {
    latest: RefCell<Store>,
    subscribers: RefCell<Vec<Weak<Subscriber>>>,
}

impl Hub {
    pub fn new(store: Store) -> Self {
        Self { latest: store.into(), subscribers: RefCell::default() }
    }

    pub fn latest(&self) -> Store {
        self.latest.borrow().clone()
    }

    pub fn publish(&self, store: &Store) {
        self.latest.replace(store.clone());
        self.subscribers
            .borrow_mut()
            .retain(|it| it.upgrade().map(|it| it.borrow()(store)).is_some());
    }

    /// It lasts for as long as what this gives is kept.
    fn subscribe(&self) -> Rc<Subscriber> {
        let subscriber: Rc<Subscriber> = Rc::new(RefCell::new(Box::new(|_| {})));
        self.subscribers.borrow_mut().push(Rc::downgrade(&subscriber));
        subscriber
    }
}

impl PartialEq for Hub {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

#[hook]
pub fn use_hub() -> Rc<Hub> {
    use_context().expect("it is mounted in a session")
}

/// Subscribes to a view of the store, and renders again only when that view differs.
#[hook]
pub fn use_view<View, Select>(select: Select) -> Rc<View>
where
    View: PartialEq + 'static,
    Select: Fn(&Store) -> View + 'static,
{
    let (hub, render) = (use_hub(), use_force_update());
    let subscriber = use_memo((), |()| hub.subscribe());
    let view = Rc::new(select(&hub.latest.borrow()));
    let shown = view.clone();
    *subscriber.borrow_mut() = Box::new(move |store| {
        if select(store) != *shown {
            render.force_update();
        }
    });
    view
}

/// Subscribes to the whole store.
#[hook]
pub fn use_store() -> Store {
    Store::clone(&use_view(Store::clone))
}

#[hook]
pub fn use_sender() -> Sender {
    use_context().expect("it is mounted in a session")
}
