//! Reading, merging and writing records over a [`Backend`], under one prefix.

use std::collections::HashMap;

use tiny_sort::stable::sort;
use uuid::Uuid;

use super::records::{self, Kind, Record};
use super::{Backend, Notice, json, migrate, room};
use crate::game_core::checksum;

/// It holds the save's format, which spares each record a number of its own.
pub const PREFIX: &str = "beacon.3/";
/// The kind under which text that cannot be read is kept, untouched.
pub const ASIDE: &str = "aside";
/// Its text changes with each erasure.
const ERASURE: &str = "erasure";

/// What became of a record that met the stored one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Merged {
    New,
    /// It added to the stored one.
    Joined,
    /// It is kept as a copy beside the stored one.
    Copied,
    /// The stored one had all of it, or stands in its place.
    Known,
}

/// A text that found no room.
struct Waiting {
    text: String,
    /// The stored text that it is to replace.
    over: Option<String>,
    turn: u64,
}

pub struct Store {
    pub backend: Box<dyn Backend>,
    /// The game plays on from these, and each write tries them again.
    waiting: HashMap<String, Waiting>,
    turns: u64,
    /// For each record that a page has opened since the last erasure, the version that it shows.
    pub shown: HashMap<String, Option<u32>>,
    erasure: Option<String>,
    pub notices: Vec<Notice>,
}

impl Store {
    pub fn new(backend: Box<dyn Backend>) -> Self {
        let (waiting, turns, shown, notices) = Default::default();
        Self { erasure: backend.get(&path(ERASURE)), backend, waiting, turns, shown, notices }
    }

    /// Every key, stored or waiting, in order. Its cost grows with the save.
    pub fn keys(&self) -> Vec<String> {
        let stored = self.backend.keys();
        let stored = stored.iter().filter_map(|path| path.strip_prefix(PREFIX));
        let all = stored.chain(self.waiting.keys().map(String::as_str));
        let mut keys: Vec<_> = all.filter(|&key| key != ERASURE).map(String::from).collect();
        sort(&mut keys);
        keys.dedup();
        keys
    }

    pub fn names<R: Record>(&self) -> Vec<String> {
        let keys = self.keys();
        let own = keys.iter().map(|key| records::split(key)).filter(|(kind, _)| *kind == R::KIND);
        own.map(|(_, name)| name.to_owned()).collect()
    }

    pub fn text(&self, key: &str) -> Option<String> {
        self.waiting.get(key).map(|it| it.text.clone()).or_else(|| self.backend.get(&path(key)))
    }

    pub fn get<R: Record>(&self, name: &str) -> Option<R> {
        json::read(&self.text(&records::key::<R>(name))?).ok()
    }

    pub fn is_all_stored(&self) -> bool {
        self.waiting.is_empty()
    }

    /// Changes a record as it is stored at this moment, since another tab may have been first.
    pub fn update<R: Record>(&mut self, name: &str, change: impl FnOnce(&mut R)) {
        let key = records::key::<R>(name);
        let before = self.get(name).unwrap_or_else(|| {
            self.readable(&key);
            R::default()
        });
        let mut record = before.clone();
        change(&mut record);
        if record != before {
            self.put(&key, json::write(&record));
        }
    }

    /// Merges a text that can be read into the record of its key.
    pub fn merge(&mut self, key: &str, other: &str) -> Merged {
        let Some((kind, here)) = Kind::at(key).zip(self.readable(key)) else {
            self.put(key, other.to_owned());
            return Merged::New;
        };
        match (kind.merge)(&here, other) {
            (_, Some(copy)) => self.keep_copy(key, &copy),
            (merged, None) if merged == here => Merged::Known,
            (merged, None) => {
                self.put(key, merged);
                Merged::Joined
            }
        }
    }

    /// A copy is named by its text, so that making it twice makes one.
    pub fn keep_copy(&mut self, key: &str, text: &str) -> Merged {
        match self.merge(&format!("{key}-{}", checksum::hex(text.as_bytes())), text) {
            Merged::Known => Merged::Known,
            _ => Merged::Copied,
        }
    }

    /// A record's text. One that cannot be read is set aside, so that its key is free again.
    pub fn readable(&mut self, key: &str) -> Option<String> {
        let (kind, text) = (Kind::at(key)?, self.text(key)?);
        let tidy = (kind.tidy)(&text).ok();
        if tidy.is_none() && self.give_up_on(key, text) {
            self.remove(key);
        }
        tidy
    }

    /// Sets a text aside and tells the player. Says whether there was room.
    pub fn give_up_on(&mut self, key: &str, text: String) -> bool {
        self.raise(if migrate::is_newer(key, &text) { Notice::Newer } else { Notice::Damaged });
        self.set_aside(key, text)
    }

    /// Says whether there was room.
    pub fn set_aside(&mut self, key: &str, text: String) -> bool {
        let aside = aside_key(key, &text);
        self.put(&aside, text);
        !self.waiting.contains_key(&aside)
    }

    /// Writes are made in turn, so a text is never replaced while its copy waits for room.
    pub fn put(&mut self, key: &str, text: String) {
        self.waiting.remove(key);
        if !(self.is_all_stored() && room::write(&*self.backend, key, &text)) {
            self.turns += 1;
            let (over, turn) = (self.backend.get(&path(key)), self.turns);
            self.waiting.insert(key.to_owned(), Waiting { text, over, turn });
        }
    }

    pub fn remove(&mut self, key: &str) {
        self.waiting.remove(key);
        self.backend.remove(&path(key));
    }

    pub fn raise(&mut self, notice: Notice) {
        if !self.notices.contains(&notice) {
            self.notices.push(notice);
        }
    }

    /// Learns what other tabs have done, and says whether one has erased. This one then holds
    /// nothing that it could bring back.
    pub fn catch_up(&mut self) -> bool {
        let erasure = self.backend.get(&path(ERASURE));
        let was_erased = erasure.is_some() && erasure != self.erasure;
        if was_erased {
            (self.erasure, self.waiting, self.shown) = (erasure, HashMap::new(), HashMap::new());
        }
        for key in self.waiting_in_turn() {
            let is_news = |stored: &String| {
                self.waiting.get(&key).is_some_and(|it| it.over.as_ref() != Some(stored))
            };
            let Some(stored) = self.backend.get(&path(&key)).filter(is_news) else { continue };
            match Kind::at(&key).map(|kind| (kind.tidy)(&stored)) {
                Some(Ok(stored)) => _ = self.merge(&key, &stored),
                Some(Err(_)) => _ = self.give_up_on(&key, stored),
                None => {}
            }
            self.text(&key).into_iter().for_each(|text| self.put(&key, text));
        }
        was_erased
    }

    /// Writes what is waiting, as far as there is room.
    pub fn retry(&mut self) {
        for key in self.waiting_in_turn() {
            if !room::write(&*self.backend, &key, &self.waiting[&key].text) {
                return;
            }
            self.waiting.remove(&key);
        }
    }

    fn waiting_in_turn(&self) -> Vec<String> {
        let mut queue: Vec<_> = self.waiting.iter().map(|(key, it)| (it.turn, key)).collect();
        sort(&mut queue);
        queue.into_iter().map(|(_, key)| key.clone()).collect()
    }

    /// Removes every record, and says whether other tabs can tell.
    pub fn erase(&mut self) -> bool {
        self.keys().iter().for_each(|key| self.remove(key));
        self.shown.clear();
        let mark = Uuid::new_v4().to_string();
        let is_marked = self.backend.set(&path(ERASURE), &mark);
        self.erasure = self.backend.get(&path(ERASURE));
        is_marked
    }
}

pub fn path(key: &str) -> String {
    [PREFIX, key].concat()
}

/// The key that some text had before it was set aside.
pub fn before_aside(name: &str) -> &str {
    name.rsplit_once('#').map_or(name, |(key, _)| key)
}

pub fn aside_key(key: &str, text: &str) -> String {
    format!("{ASIDE}/{key}#{}", checksum::hex(text.as_bytes()))
}
