//! Turns what earlier releases stored or exported into today's records. Nothing else knows their
//! formats.
//!
//! An old record is removed only once all that it became is stored, and merging twice is harmless.
//! So a migration that is cut short, or finds no room, is finished at a later opening.

mod records;
mod run;

use std::cmp::Reverse;
use std::collections::HashMap;

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use tiny_sort::stable::sort;

use super::records::{Kind, Record, UndoHistory, split};
use super::store::{ASIDE, Store, before_aside};
use super::{Damage, json};

/// The later release's comes first, so that its run takes the table.
const PREFIXES: [&str; 2] = ["beacon-table.2/", "beacon-table/"];

/// One of today's keys, and a text that can be read under it.
pub type Entry = (String, String);

pub struct Unreadable {
    pub key: String,
    pub text: String,
    pub cause: Damage,
}

/// What an old record became, left in its place while there is no room for both.
#[derive(Serialize, Deserialize)]
struct Staged<'a> {
    #[serde(borrow)]
    migrated: HashMap<String, &'a RawValue>,
}

/// What a record of any release stands for. Some had a partner, which `find` gives by its key.
pub fn upgrade(
    key: &str,
    text: &str,
    find: &dyn Fn(&str) -> Option<String>,
) -> (Vec<Entry>, Vec<Unreadable>) {
    let unreadable =
        |key: &str, text: &str, cause| Unreadable { key: key.into(), text: text.into(), cause };
    let partner = records::partner_of(key).and_then(|key| Some((find(&key)?, key)));
    let read = |partner: Option<&str>| match (json::read(text), records::format(text)) {
        _ if records::is_appendage(key) => Ok(Vec::new()),
        (Ok(Staged { migrated }), _) => {
            migrated.iter().map(|(key, it)| current(key, it.get())).collect()
        }
        (_, Some(format)) => records::upgrade(key, format, text, partner),
        (_, None) => current(key, text).map(|entry| vec![entry]),
    };
    let cause = match read(partner.as_ref().map(|it| &*it.0)) {
        Ok(entries) => return (entries, Vec::new()),
        Err(cause) => cause,
    };
    // A damaged partner takes nothing with it, and a sound one is of no use alone.
    let mut left = Vec::from_iter(partner.map(|(text, key)| unreadable(&key, &text, cause)));
    let entries = read(None).map_err(|cause| left.insert(0, unreadable(key, text, cause)));
    (entries.unwrap_or_default(), left)
}

fn current(key: &str, text: &str) -> Result<Entry, Damage> {
    let kind = Kind::at(key).ok_or(Damage::NoSuchRecord)?;
    Ok((key.to_owned(), (kind.tidy)(text)?))
}

/// Whether a text that cannot be read has a format or a field that only a later version knows.
pub fn is_newer(key: &str, text: &str) -> bool {
    match records::format(text) {
        Some(format) => format > if split(key).0 == "run" { 2 } else { 1 },
        None if json::read::<&RawValue>(text).is_err() => false,
        None => matches!(current(key, text), Err(Damage::Unknown(_))),
    }
}

/// The paths of all old records.
pub fn old_paths(store: &Store) -> Vec<String> {
    let mut paths = store.backend.keys();
    paths.retain(|path| PREFIXES.iter().any(|prefix| path.starts_with(prefix)));
    paths
}

/// Moves every old record in the storage.
pub fn storage(store: &mut Store) {
    let (appendages, paths): (Vec<_>, Vec<_>) =
        old_paths(store).into_iter().partition(|path| records::is_appendage(split(path).1));
    // The longest frees the most room for the rest.
    let turn = |path: String| {
        let length = store.backend.get(&path).map_or(0, |text| text.len());
        (!path.starts_with(PREFIXES[0]), Reverse(length), path)
    };
    let mut paths: Vec<_> = paths.into_iter().map(turn).collect();
    sort(&mut paths);
    // What found no room may find some once the others have moved.
    for _ in 0..2 {
        paths.retain(|(.., path)| !move_record(store, path));
    }
    if paths.is_empty() {
        appendages.iter().for_each(|path| store.backend.remove(path));
    }
}

/// Says whether it has left its old place.
fn move_record(store: &mut Store, path: &str) -> bool {
    let (key, Some(text)) = (split(path).1, store.backend.get(path)) else { return true };
    let partner_path = |key: &str| [PREFIXES[0], key].concat();
    let (entries, unreadable) = match split(key) {
        (ASIDE, name) => {
            store.set_aside(before_aside(name), text);
            Default::default()
        }
        _ => upgrade(key, &text, &|key| store.backend.get(&partner_path(key))),
    };
    let is_history = |entry: &&Entry| split(&entry.0).0 == UndoHistory::KIND;
    let can_shrink = unreadable.is_empty() && !entries.is_empty();
    unreadable.into_iter().for_each(|it| _ = store.give_up_on(&it.key, it.text));
    entries.iter().for_each(|(key, text)| _ = store.merge(key, text));

    if !store.is_all_stored() && can_shrink {
        stage(store, path, entries.iter().filter(|entry| !is_history(entry)));
        store.retry();
    }
    if !store.is_all_stored() {
        return false;
    }
    store.backend.remove(path);
    records::partner_of(key).iter().for_each(|key| store.backend.remove(&partner_path(key)));
    // It may have given way to the record that has just gone.
    entries.iter().filter(is_history).for_each(|(key, text)| _ = store.merge(key, text));
    true
}

/// Replaces an old record with what it became, if that is shorter. Such a write needs no room.
fn stage<'a>(store: &Store, path: &str, entries: impl Iterator<Item = &'a Entry>) {
    let raw = entries.filter_map(|(key, text)| Some((key.clone(), json::read(text).ok()?)));
    let staged = json::write(&Staged { migrated: raw.collect() });
    if store.backend.get(path).is_some_and(|old| staged.len() < old.len()) {
        store.backend.set(path, &staged);
    }
}
