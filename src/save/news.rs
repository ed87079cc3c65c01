//! What the page is told about the save.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use super::Save;

/// Something about the save that the player must be told.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notice {
    Denied,
    Full,
    Damaged,
    Newer,
    LevelChanged,
}

/// Changes gather here during a write, so that the listener hears once, when all is in order.
#[derive(Default)]
pub(super) struct News {
    notices: RefCell<Vec<Notice>>,
    outside_changes: Cell<u32>,
    untold: Cell<bool>,
    listener: RefCell<Option<Rc<dyn Fn()>>>,
}

impl News {
    pub fn change(&self) {
        self.untold.set(true);
    }

    pub fn change_from_outside(&self) {
        self.outside_changes.set(self.outside_changes.get().wrapping_add(1));
        self.change();
    }

    pub fn raise(&self, notice: Notice) {
        if !self.notices.borrow().contains(&notice) {
            self.notices.borrow_mut().push(notice);
            self.change();
        }
    }

    pub fn withdraw(&self, notice: Notice) {
        self.notices.borrow_mut().retain(|&other| other != notice);
        self.change();
    }

    pub fn tell(&self) {
        let listener = self.listener.borrow().clone();
        if let (true, Some(listener)) = (self.untold.take(), listener) {
            listener();
        }
    }
}

impl Save {
    /// Calls back after anything that a page shows has changed, but not after a plain move.
    pub fn listen(&self, listener: impl Fn() + 'static) {
        self.news.listener.replace(Some(Rc::new(listener)));
    }

    /// Grows when a run or draft may no longer be what an open page shows.
    pub fn outside_changes(&self) -> u32 {
        self.news.outside_changes.get()
    }

    pub fn notices(&self) -> Vec<Notice> {
        self.news.notices.borrow().clone()
    }

    pub fn dismiss(&self, notice: Notice) {
        self.news.withdraw(notice);
        self.news.tell();
    }
}
