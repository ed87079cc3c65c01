//! A browser's storage for tests. It has a quota, and can refuse writes or be cut off.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use crate::save::{Backend, Save};

/// The characters, of keys and texts together, that the tightest browser stores for a site.
pub const QUOTA: usize = 2_600_000;

#[derive(Default)]
struct State {
    texts: RefCell<BTreeMap<String, String>>,
    used: Cell<usize>,
    quota: Cell<Option<usize>>,
    fails: RefCell<Option<Box<dyn FnMut() -> bool>>>,
    changes_left: Cell<Option<usize>>,
}

/// Its clones share one storage, as a browser's tabs do.
#[derive(Clone, Default)]
pub struct Disk(Rc<State>);

impl Disk {
    /// From a JSON object of paths and texts.
    pub fn holding(json: &str) -> Self {
        let disk = Self::default();
        for (path, text) in serde_json::from_str::<BTreeMap<String, String>>(json).unwrap() {
            assert!(disk.set(&path, &text));
        }
        disk
    }

    pub fn tab(&self) -> Save {
        self.tab_at(0)
    }

    pub fn tab_at(&self, millis: i64) -> Save {
        Save::open(Some(Box::new(self.clone())), millis)
    }

    pub fn set_quota(&self, characters: usize) {
        self.0.quota.set(Some(characters));
    }

    pub fn fill(&self) {
        self.set_quota(self.used());
    }

    /// Asks before each write whether to refuse it.
    pub fn fail_when(&self, fails: impl FnMut() -> bool + 'static) {
        self.0.fails.replace(Some(Box::new(fails)));
    }

    /// Opens a tab that is killed after so many changes. Says whether it had more to make.
    pub fn open_and_die_after(&self, changes: usize) -> bool {
        self.0.changes_left.set(Some(changes));
        self.tab();
        self.0.changes_left.take() == Some(0)
    }

    pub fn used(&self) -> usize {
        self.0.used.get()
    }

    pub fn texts(&self) -> BTreeMap<String, String> {
        self.0.texts.borrow().clone()
    }

    fn is_alive(&self) -> bool {
        let left = self.0.changes_left.get();
        self.0.changes_left.set(left.map(|left| left.saturating_sub(1)));
        left != Some(0)
    }

    fn used_without(&self, key: &str) -> usize {
        self.used() - self.0.texts.borrow().get(key).map_or(0, |text| size(key) + size(text))
    }
}

fn size(text: &str) -> usize {
    if text.is_ascii() { text.len() } else { text.encode_utf16().count() }
}

impl Backend for Disk {
    fn keys(&self) -> Vec<String> {
        self.0.texts.borrow().keys().cloned().collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.0.texts.borrow().get(key).cloned()
    }

    fn set(&self, key: &str, text: &str) -> bool {
        let used = self.used_without(key) + size(key) + size(text);
        // As in a browser, a write that takes no more room is allowed even past the quota.
        let fits = used <= self.0.quota.get().unwrap_or(QUOTA).max(self.used());
        let is_written =
            fits && !self.0.fails.borrow_mut().as_mut().is_some_and(|it| it()) && self.is_alive();
        if is_written {
            self.0.used.set(used);
            self.0.texts.borrow_mut().insert(key.to_owned(), text.to_owned());
        }
        is_written
    }

    fn remove(&self, key: &str) {
        if self.is_alive() {
            self.0.used.set(self.used_without(key));
            self.0.texts.borrow_mut().remove(key);
        }
    }
}
