//! Merging an exported save into this one.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::record::Record;
use super::write::{Merged, NoRoom, Writer};
use super::{Save, export, json, key};
use crate::game_core::ReadError;
use crate::game_core::json::{Node, Object, decode};

/// The size of the largest export that is read.
pub const MAX_BYTES: usize = 16 << 20;

/// What became of the file's records of one kind. Each is counted once.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// They were new here, or added to what was here.
    pub taken: usize,
    /// What was here already had them, or stands in their place.
    pub kept: usize,
    /// They differed from what was here, and both versions are stored.
    pub set_aside: usize,
    /// They are only in the file.
    pub no_room: usize,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ImportReport {
    pub results: Tally,
    pub drafts: Tally,
    pub runs: Tally,
    /// Journeys, settings, the place, and text that could not be read when it was exported.
    pub other: Tally,
}

impl ImportReport {
    pub fn total(&self) -> Tally {
        let sum = |count: fn(Tally) -> usize| {
            [self.results, self.drafts, self.runs, self.other].into_iter().map(count).sum()
        };
        Tally {
            taken: sum(|tally| tally.taken),
            kept: sum(|tally| tally.kept),
            set_aside: sum(|tally| tally.set_aside),
            no_room: sum(|tally| tally.no_room),
        }
    }
}

impl Tally {
    fn count(&mut self, outcome: Result<Merged, NoRoom>) {
        *match outcome {
            Ok(Merged::Taken) => &mut self.taken,
            Ok(Merged::Kept) => &mut self.kept,
            Ok(Merged::Both) => &mut self.set_aside,
            Err(NoRoom) => &mut self.no_room,
        } += 1;
    }
}

/// Whether a file is meant as an exported save, rather than a level. It may still be refused.
pub fn is_export(bytes: &[u8]) -> bool {
    let has_records = |text: String| Node::root(&text)?.object()?.required("records").map(drop);
    decode(bytes, MAX_BYTES).and_then(has_records).is_ok()
}

/// A file's records and unreadable texts, each with its key.
struct Contents {
    records: Vec<(String, Record)>,
    aside: Vec<(String, String)>,
}

impl Contents {
    fn read(bytes: &[u8]) -> Result<Self, ReadError> {
        let text = decode(bytes, MAX_BYTES)?;
        let root = Node::root(&text)?;
        let file = root.object()?;
        if file.optional("recipes").is_some() {
            return Err(root.refuse("This is a level, not a save. Open it in the editor."));
        }
        json::format("the file", &text, export::FORMAT)?;
        let file = file.only(&["format", "records", "aside"])?;
        let records = file.required("records")?.object()?;
        let aside = file.optional("aside").map(|aside| aside.object()).transpose()?;
        let plans: BTreeMap<_, _> =
            records.entries().filter(|(key, _)| key::family(key) == key::PLAN).collect();
        let mut contents = Self { records: Vec::new(), aside: Vec::new() };
        // A key that is repeated, as in two exports pasted together, is merged each time.
        for (key, node) in records.entries() {
            let mut record = Record::parse(key, node.json())?;
            if let Record::Run(attempt) = &mut record
                && let Some((key, plan)) = plans.get_key_value(&*key::beside(key, key::PLAN))
                && let Record::Plan(plan) = Record::parse(key, plan.json())?
            {
                attempt.plan = Rc::new(plan);
            }
            if record.stands_alone() {
                contents.records.push((key.to_owned(), record));
            }
        }
        for (key, node) in aside.iter().flat_map(Object::entries) {
            let (key, text) = (key::before_aside(key), node.text()?);
            match Record::parse(key, &text).ok().filter(Record::stands_alone) {
                Some(record) => contents.records.push((key.to_owned(), record)),
                None => contents.aside.push((key::aside(key, &text), text)),
            }
        }
        contents.records.sort_by(|one, other| one.0.cmp(&other.0));
        Ok(contents)
    }
}

/// The order in which records get room.
#[derive(Clone, Copy, PartialEq)]
enum Rank {
    Result,
    Draft,
    Other,
    Unfinished,
    Finished,
}

impl Save {
    /// Merges an export into this save. One that is refused changes nothing.
    pub fn import(&self, bytes: &[u8]) -> Result<ImportReport, ReadError> {
        let contents = Contents::read(bytes)?;
        Ok(self.write(|| self.take_in(&contents)))
    }

    /// Takes back what an earlier version set aside and this one can read. Looking lists every
    /// key, so it stops once this version has written its notes, as it does at the first win.
    pub(super) fn recover_aside(&self) {
        if self.backend.get(&key::current(key::NOTES)).is_some() {
            return;
        }
        for aside in self.keys_in(key::ASIDE) {
            let (path, key) = (key::released(&aside), key::before_aside(&aside));
            if let Some(Ok(record)) = self.backend.get(&path).map(|text| Record::parse(key, &text))
                && record.stands_alone()
                && self.merge(key, &record, Writer::Import).is_ok()
            {
                self.backend.remove(&path);
            }
        }
    }

    fn take_in(&self, Contents { records, aside }: &Contents) -> ImportReport {
        let mut report = ImportReport::default();
        let origin = |(_, record): &(String, Record)| match record {
            Record::Run(attempt) => attempt.run.origin(),
            _ => None,
        };
        // A run that still counted as erased would be stored, but could lose the moves made on it.
        let takes_runs = self.unbury(&records.iter().filter_map(origin).collect());
        self.out_of_room.set(false);
        for rank in [Rank::Result, Rank::Draft, Rank::Other, Rank::Unfinished, Rank::Finished] {
            let tally = match rank {
                Rank::Result => &mut report.results,
                Rank::Draft => &mut report.drafts,
                Rank::Other => &mut report.other,
                Rank::Unfinished | Rank::Finished => &mut report.runs,
            };
            if rank == Rank::Finished {
                // They take what room is left, and push out nothing that was reported as taken.
                self.out_of_room.set(true);
            }
            // Backwards, so that the latest dailies come first.
            for (key, record) in records.iter().rev() {
                if self.rank(key, record) == rank {
                    tally.count(match record {
                        Record::Run(_) if !takes_runs => Err(NoRoom),
                        _ => self.merge(key, record, Writer::Import),
                    });
                }
            }
        }
        for (key, text) in aside {
            let paths = [key::current(key), key::released(key)];
            report.other.count(if paths.iter().any(|path| self.backend.get(path).is_some()) {
                Ok(Merged::Kept)
            } else {
                self.put(&paths[0], text).map(|()| Merged::Taken)
            });
        }
        self.out_of_room.set(false);
        self.news.change_from_outside();
        report
    }

    fn rank(&self, key: &str, record: &Record) -> Rank {
        match record {
            Record::Result(_) => Rank::Result,
            Record::Draft(_) => Rank::Draft,
            Record::Run(attempt) if self.seems_won(key, attempt) => Rank::Finished,
            Record::Run(_) => Rank::Unfinished,
            _ => Rank::Other,
        }
    }
}
