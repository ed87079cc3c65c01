//! A browser's storage for tests: it has a quota, can be made to fail, and counts its use.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use super::{Backend, Save};

/// The characters, of keys and texts together, that the tightest browser stores for a site.
pub const QUOTA: usize = 2_600_000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cost {
    pub listings: usize,
    pub reads: usize,
    pub writes: usize,
    pub refusals: usize,
    /// Read and written together.
    pub characters: usize,
}

#[derive(Default)]
struct State {
    texts: RefCell<BTreeMap<String, String>>,
    used: Cell<usize>,
    quota: Cell<Option<usize>>,
    fails: RefCell<Option<Box<dyn FnMut() -> bool>>>,
    cost: RefCell<Cost>,
}

/// Its clones share one storage, as a browser's tabs do.
#[derive(Clone, Default)]
pub struct Disk(Rc<State>);

impl Disk {
    pub fn tab(&self) -> Save {
        Save::open(Some(Box::new(self.clone())))
    }

    pub fn set_quota(&self, characters: usize) {
        self.0.quota.set(Some(characters));
    }

    /// Asks before each write whether to refuse it.
    pub fn fail_when(&self, fails: impl FnMut() -> bool + 'static) {
        self.0.fails.replace(Some(Box::new(fails)));
    }

    pub fn used(&self) -> usize {
        self.0.used.get()
    }

    pub fn texts(&self) -> BTreeMap<String, String> {
        self.0.texts.borrow().clone()
    }

    /// What some work asks of the storage.
    pub fn cost_of(&self, work: impl FnOnce()) -> Cost {
        self.0.cost.take();
        work();
        self.0.cost.take()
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
        self.0.cost.borrow_mut().listings += 1;
        self.0.texts.borrow().keys().cloned().collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        let (text, mut cost) = (self.0.texts.borrow().get(key).cloned(), self.0.cost.borrow_mut());
        cost.reads += 1;
        cost.characters += text.as_deref().map_or(0, size);
        text
    }

    fn set(&self, key: &str, text: &str) -> bool {
        let mut cost = self.0.cost.borrow_mut();
        cost.writes += 1;
        cost.characters += size(text);
        let used = self.used_without(key) + size(key) + size(text);
        // As in a browser, a write that takes no more room is allowed even past the quota.
        let fits = used <= self.0.quota.get().unwrap_or(QUOTA).max(self.used());
        if !fits || self.0.fails.borrow_mut().as_mut().is_some_and(|fails| fails()) {
            cost.refusals += 1;
            return false;
        }
        self.0.used.set(used);
        self.0.texts.borrow_mut().insert(key.to_owned(), text.to_owned());
        true
    }

    fn remove(&self, key: &str) {
        self.0.used.set(self.used_without(key));
        self.0.texts.borrow_mut().remove(key);
    }
}
