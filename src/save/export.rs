//! The whole save as one file.

use super::record::Record;
use super::{Save, SavedPlan, key};
use crate::game_core::json::write;

pub(super) const FORMAT: i64 = 2;

impl Save {
    /// Everything that the player has, including what found no room and what cannot be read.
    pub fn export(&self) -> String {
        let (mut records, mut aside) = (Vec::new(), Vec::new());
        for key in self.keys() {
            let family = key::family(&key);
            if [key::NOTES, key::ERASURE, key::GONE].contains(&family) {
                continue;
            }
            let texts =
                [key::current(&key), key::released(&key)].map(|path| self.backend.get(&path));
            for text in texts.into_iter().flatten() {
                if family == key::ASIDE {
                    aside.push((key.clone(), write::text(&text)));
                } else if Record::parse(&key, &text).is_err() {
                    aside.push((key::aside(&key, &text), write::text(&text)));
                }
            }
            match family {
                key::ASIDE | key::PLAN => {}
                key::RUN => self.export_run(&key, &mut records),
                key::DRAFT => {
                    let shown = self.draft_at(&key).map(|draft| (key.clone(), draft));
                    let versions = shown.into_iter().chain(self.hidden_draft(&key));
                    records.extend(versions.map(|(key, draft)| (key, draft.to_json())));
                }
                _ => records.extend(self.load(&key).map(|record| (key, record.to_json()))),
            }
        }
        write::file(&[
            ("format", Some(FORMAT.to_string())),
            ("records", Some(table(&records))),
            ("aside", (!aside.is_empty()).then(|| table(&aside))),
        ])
    }

    /// The run that stands, and as spares any versions that are still to be merged with it.
    fn export_run(&self, key: &str, records: &mut Vec<(String, String)>) {
        let Some(standing) = self.attempt(key) else { return };
        let mut attempts = vec![(key.to_owned(), standing.clone())];
        for (version, name) in self.versions(key).into_iter().zip(["stored", "released", "unsaved"])
        {
            let version = version.filter(|own| !standing.run.events.starts_with(&own.run.events));
            attempts.extend(version.map(|version| (format!("{key}#{name}"), version)));
        }
        for (key, attempt) in attempts {
            let plan_key = key::beside(&key, key::PLAN);
            records.push((key, attempt.run.to_json()));
            if *attempt.plan != SavedPlan::default() {
                records.push((plan_key, attempt.plan.to_json()));
            }
        }
    }
}

fn table(rows: &[(String, String)]) -> String {
    let entries: Vec<_> = rows.iter().map(|(key, json)| (&**key, Some(json.clone()))).collect();
    write::table(&entries)
}
