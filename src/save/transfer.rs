//! The whole save as one file, and merging such a file in.

use std::collections::{HashMap, HashSet};

use super::migrate::{self, Unreadable};
use super::records::{KINDS, Kind, LevelResult, Record, SavedDraft, SavedTable, split};
use super::store::{self, ASIDE, Merged, Store};
use super::{Damage, Slot, json};
use crate::game_core::ReadError;
use crate::game_core::defect::Defect;
use crate::game_core::json::{Node, Object, decode, write};
use crate::game_core::level::Draft;
use crate::game_core::nightly::Tries;

const FORMAT: i64 = 3;
/// The size of the largest export that is read.
pub const MAX_BYTES: usize = 16 << 20;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ImportReport {
    /// How many were new here, or added to what was here.
    pub results: usize,
    pub tables: usize,
    pub drafts: usize,
    /// The levels whose table stayed as it was, and which gained an attempt.
    pub attempted: Vec<Slot>,
    /// The nightlies that were begun here, and took in the file's tries.
    pub tried: Vec<Slot>,
    /// The drafts that differed from those here, and came as copies.
    pub copied: Vec<Draft>,
    /// The key of each record that cannot be read, and why.
    pub unreadable: Vec<(String, Damage)>,
    pub lacked_room: bool,
}

/// It has what found no room, and what cannot be read.
pub fn export(store: &Store) -> String {
    let (mut records, mut aside) = (Vec::new(), Vec::new());
    for key in store.keys() {
        let (kind, Some(text)) = (Kind::at(&key), store.text(&key)) else { continue };
        match kind.map(|kind| (kind.is_exported, (kind.tidy)(&text))) {
            Some((false, _)) => {}
            Some((true, Ok(text))) => records.push((key, text)),
            _ if split(&key).0 == ASIDE => aside.push((key, write::text(&text))),
            _ => aside.push((store::aside_key(&key, &text), write::text(&text))),
        }
    }
    let table = |rows: &[(String, String)]| {
        write::table(&Vec::from_iter(rows.iter().map(|(key, it)| (&**key, Some(it.clone())))))
    };
    write::file(&[
        ("format", Some(FORMAT.to_string())),
        ("records", Some(table(&records))),
        ("aside", (!aside.is_empty()).then(|| table(&aside))),
    ])
}

/// Whether a file is meant as an exported save, rather than a level. It may still be refused.
pub fn is_export(bytes: &[u8]) -> bool {
    let has_records = |text: String| Node::root(&text)?.object()?.required("records").map(drop);
    decode(bytes, MAX_BYTES).and_then(has_records).is_ok()
}

pub fn import(store: &mut Store, bytes: &[u8]) -> Result<ImportReport, ReadError> {
    let text = decode(bytes, MAX_BYTES)?;
    let root = Node::root(&text)?;
    let file = root.object()?;
    if file.optional("recipes").is_some() {
        return Err(root.refuse(Defect::LevelForSave));
    }
    let file = file.format(FORMAT)?.only(&["format", "records", "aside"])?;
    let records = file.required("records")?.object()?;
    let aside = file.optional("aside").map(|aside| aside.object()).transpose()?;
    let aside = aside.iter().flat_map(Object::entries).map(|(key, node)| Ok((key, node.text()?)));
    let aside: Vec<_> = aside.collect::<Result<_, ReadError>>()?;

    let texts: HashMap<_, _> = records.entries().map(|(key, node)| (key, node.json())).collect();
    let find = |key: &str| texts.get(key).map(|&text| text.to_owned());
    // A key that is repeated, as in two exports pasted together, is merged each time.
    let (entries, unreadable): (Vec<_>, Vec<_>) =
        records.entries().map(|(key, node)| migrate::upgrade(key, node.json(), &find)).unzip();
    let entries = entries.concat();

    let mut report = ImportReport::default();
    for kind in KINDS.iter().filter(|kind| kind.is_exported) {
        // An old result and its winning line come apart, but count as one.
        let mut counted = HashSet::new();
        for (key, text) in entries.iter().filter(|(key, _)| split(key).0 == kind.name) {
            let merged = store.merge(key, text);
            if merged != Merged::Known && counted.insert(key) {
                report.count(key, text, merged);
            }
        }
    }
    for Unreadable { key, text, cause } in unreadable.into_iter().flatten() {
        store.set_aside(&key, text);
        report.unreadable.push((key, cause));
    }
    for (key, text) in aside {
        store.set_aside(store::before_aside(key.strip_prefix("aside/").unwrap_or(key)), text);
    }
    take_back(store);
    Ok(ImportReport { lacked_room: !store.is_all_stored(), ..report })
}

impl ImportReport {
    fn count(&mut self, key: &str, text: &str, merged: Merged) {
        match (split(key), merged) {
            ((LevelResult::KIND, name), _) => {
                let has_tries =
                    json::read(text).is_ok_and(|it: LevelResult| it.tries != Tries::default());
                self.tried
                    .extend(Slot::named(name).filter(|_| has_tries && merged == Merged::Joined));
                self.results += 1;
            }
            ((SavedTable::KIND, _), Merged::New) => self.tables += 1,
            ((SavedTable::KIND, name), _) => self.attempted.extend(Slot::named(name)),
            ((SavedDraft::KIND, _), Merged::Copied) => {
                self.copied.extend(json::read(text).map(|draft: SavedDraft| draft.level));
            }
            ((SavedDraft::KIND, _), _) => self.drafts += 1,
            _ => {}
        }
    }
}

/// Merges whatever was set aside, by any version, and can now be read.
pub fn take_back(store: &mut Store) {
    for aside in store.keys() {
        let (ASIDE, name) = split(&aside) else { continue };
        let text = store.text(&aside).unwrap_or_default();
        let (entries, _) = migrate::upgrade(store::before_aside(name), &text, &|_| None);
        entries.iter().for_each(|(key, text)| _ = store.merge(key, text));
        if !entries.is_empty() && store.is_all_stored() {
            store.remove(&aside);
        }
    }
}
