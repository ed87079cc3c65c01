//! Export, and an import that merges.

use super::Save;
use super::record::{FORMAT, Record};
use super::storage::{ASIDE, original_key};
use crate::game_core::json::{self, Node, write};
use crate::game_core::{ReadError, checksum};

/// The size of the largest export that is read.
pub const MAX_BYTES: usize = 16 << 20;

impl Save {
    pub fn export(&self) -> String {
        let live = self.keys();
        let records: Vec<_> = (live.iter().filter(|key| !key.starts_with(ASIDE)))
            .map(|key| (key.as_str(), self.load(key).map(|record| record.to_json())))
            .collect();
        // Listed second, because loading may have set more aside.
        let all = self.keys();
        let aside: Vec<_> = (all.iter().filter(|key| key.starts_with(ASIDE)))
            .map(|key| (key.as_str(), self.text(key).map(|text| write::text(&text))))
            .collect();
        write::file(&[
            ("format", Some(FORMAT.to_string())),
            ("records", Some(write::table(&records))),
            ("aside", (!aside.is_empty()).then(|| write::table(&aside))),
        ])
    }

    /// Merges an export into this save. One that is refused changes nothing.
    pub fn import(&self, bytes: &[u8]) -> Result<(), ReadError> {
        let text = json::decode(bytes, MAX_BYTES)?;
        let root = Node::root(&text)?;
        let file = root.object()?.format(FORMAT)?;
        if file.optional("recipes").is_some() {
            return Err(root.refuse("This is a level, not a save. Open it in the editor."));
        }
        let file = file.only(&["format", "records", "aside"])?;
        let (mut records, mut aside) = (Vec::new(), Vec::new());
        for (key, node) in file.required("records")?.object()?.entries() {
            records.push((key.to_owned(), Record::read(key, &node)?));
        }
        if let Some(node) = file.optional("aside") {
            for (key, node) in node.object()?.entries() {
                aside.push((original_key(key).unwrap_or(key).to_owned(), node.text()?));
            }
        }

        for (key, record) in records {
            self.merge_in(&key, record);
        }
        for (key, text) in aside {
            // Without room they stay in the export, and nothing here could read them anyway.
            self.set_aside(&key, &text);
        }
        self.begin_epoch();
        Ok(())
    }

    pub(super) fn merge_in(&self, key: &str, incoming: Record) {
        let key = match (self.load(key), &incoming) {
            (None, _) | (_, Record::Progress(_)) => key.to_owned(),
            (Some(Record::Run(own)), Record::Run(run)) if run.events.starts_with(&own.events) => {
                key.to_owned()
            }
            // Both versions of a draft stay. Naming the copy by its text makes a second import harmless.
            (Some(Record::Draft(own)), Record::Draft(draft)) if own.level != draft.level => {
                format!("{key}-{}", checksum::hex(draft.level.to_json().as_bytes()))
            }
            _ => return,
        };
        let record = match (self.load(&key), incoming) {
            (Some(Record::Progress(own)), Record::Progress(other)) => {
                Record::Progress(own.merged(other))
            }
            (Some(Record::Draft(_)), _) => return,
            (_, incoming) => incoming,
        };
        self.store(key, record);
    }
}
