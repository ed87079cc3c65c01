//! Runs to and from storage, where each may have a plan and a record of the first release.

use std::rc::Rc;

use super::contest::Contest;
use super::{Attempt, SavedPlan};
use crate::save::record::Record;
use crate::save::write::{Merged, NoRoom, Writer};
use crate::save::{Save, key};

/// The run that this tab wrote last. While storage holds the same text, it need not be parsed.
pub struct Written {
    run_text: String,
    plan_text: Option<String>,
    attempt: Attempt,
}

impl Save {
    /// A run as it will stand once every version of it is merged.
    pub(in crate::save) fn attempt(&self, key: &str) -> Option<Attempt> {
        let stored = self.versions(key).into_iter().flatten();
        stored.reduce(|old, new| Contest::between(&old, &new, Writer::Page).winner)
    }

    /// A run as this version stored it, as the first release did, and as it waits for room.
    pub(in crate::save) fn versions(&self, key: &str) -> [Option<Attempt>; 3] {
        let own = self.own_attempt(key);
        let released = as_attempt(self.read(&key::released(key)))
            .filter(|released| !self.was_erased(released, own.as_ref()))
            .filter(|released| {
                own.as_ref().is_none_or(|own| own.run.events != released.run.events)
            });
        [own, released, as_attempt(self.waiting_at(key))]
    }

    pub(in crate::save) fn merge_run(
        &self,
        key: &str,
        newcomer: &Attempt,
        by: Writer,
    ) -> Result<Merged, NoRoom> {
        if let Some(key) = key::spare_of(key) {
            return self.keep_spare(key, newcomer);
        }
        let stored = self.settle_run(key)?;
        if by == Writer::Page && self.was_erased(newcomer, stored.as_ref()) {
            self.news.change_from_outside();
            return Ok(Merged::Kept);
        }
        let Some(stored) = stored else {
            return self.write_attempt(key, newcomer).map(|()| Merged::Taken);
        };
        let Contest { winner, newcomer_won, spare } = Contest::between(&stored, newcomer, by);
        let spared = spare.map(|spare| self.keep_spare(key, &spare)).transpose()?;
        if newcomer_won {
            self.write_attempt(key, &winner)?;
        } else {
            self.news.change_from_outside();
        }
        Ok(match spared {
            Some(Merged::Both) => Merged::Both,
            _ if newcomer_won => Merged::Taken,
            _ => Merged::Kept,
        })
    }

    /// Leaves at most one run under a key's two paths, and gives it.
    pub(super) fn settle_run(&self, key: &str) -> Result<Option<Attempt>, NoRoom> {
        let own = match self.unchanged_attempt(key) {
            Some(own) => Some(own),
            None => {
                let plan = self.read_to_write(&plan_path(key))?;
                with_plan(self.read_to_write(&key::current(key))?, plan)
            }
        };
        let Some(released) = as_attempt(self.read_to_write(&key::released(key))?) else {
            return Ok(own);
        };
        if self.was_erased(&released, own.as_ref()) {
            self.backend.remove(&key::released(key));
            return Ok(own);
        }
        let Some(own) = own else { return Ok(Some(released)) };
        let by = if own.run.events == released.run.events { Writer::Import } else { Writer::Page };
        let Contest { winner, spare, .. } = Contest::between(&own, &released, by);
        if let Some(spare) = spare {
            self.keep_spare(key, &spare)?;
        }
        self.write_attempt(key, &winner)?;
        self.news.change_from_outside();
        Ok(Some(winner))
    }

    /// Keeps a run that gave way under `<key>#<number>`, in place of any earlier part of it.
    pub(super) fn keep_spare(&self, key: &str, spare: &Attempt) -> Result<Merged, NoRoom> {
        // Only runs with the same beginning need be compared.
        let mut number = spare.run.origin().unwrap_or_default();
        loop {
            number = number.wrapping_add(1);
            let key = format!("{key}#{number}");
            if let Some(other) = self.settle_run(&key)? {
                let (old, new) = (&other.run.events, &spare.run.events);
                if old.starts_with(new) && (old != new || other.plan.queues == spare.plan.queues) {
                    return Ok(Merged::Kept);
                } else if old == new || !new.starts_with(old) {
                    continue;
                }
            }
            return self.write_attempt(&key, spare).map(|()| Merged::Both);
        }
    }

    pub(in crate::save) fn write_attempt(
        &self,
        key: &str,
        attempt: &Attempt,
    ) -> Result<(), NoRoom> {
        let run_text = attempt.run.to_json();
        let plan_text = (*attempt.plan != SavedPlan::default()).then(|| attempt.plan.to_json());
        self.put(&key::current(key), &run_text)?;
        self.backend.remove(&key::released(key));
        // An old plan must not stay beside a new run, even if the new plan finds no room.
        let plan_written = plan_text.as_ref().map(|text| self.put(&plan_path(key), text));
        if !matches!(plan_written, Some(Ok(()))) {
            self.backend.remove(&plan_path(key));
        }
        plan_written.transpose()?;
        self.last_written.replace(Some(Written { run_text, plan_text, attempt: attempt.clone() }));
        Ok(())
    }

    pub(in crate::save) fn remove_attempt(&self, key: &str) {
        for path in [key::current(key), key::released(key), plan_path(key)] {
            self.backend.remove(&path);
        }
    }

    /// A run that is stored is not erased. Asking that first spares a move the list of erased ones.
    fn was_erased(&self, attempt: &Attempt, stored: Option<&Attempt>) -> bool {
        let origin = attempt.run.origin();
        stored.is_none_or(|stored| stored.run.origin() != origin)
            && origin.is_some_and(|origin| self.is_buried(origin))
    }

    fn own_attempt(&self, key: &str) -> Option<Attempt> {
        self.unchanged_attempt(key)
            .or_else(|| with_plan(self.read(&key::current(key)), self.read(&plan_path(key))))
    }

    fn unchanged_attempt(&self, key: &str) -> Option<Attempt> {
        let written = self.last_written.borrow();
        let Written { run_text, plan_text, attempt } = written.as_ref()?;
        let unchanged = self.backend.get(&key::current(key))? == *run_text
            && self.backend.get(&plan_path(key)) == *plan_text;
        unchanged.then(|| attempt.clone())
    }
}

fn plan_path(key: &str) -> String {
    key::current(&key::beside(key, key::PLAN))
}

fn as_attempt(record: Option<Record>) -> Option<Attempt> {
    match record? {
        Record::Run(attempt) => Some(attempt),
        _ => None,
    }
}

fn with_plan(run: Option<Record>, plan: Option<Record>) -> Option<Attempt> {
    match (as_attempt(run)?, plan) {
        (attempt, Some(Record::Plan(plan))) => Some(Attempt { plan: Rc::new(plan), ..attempt }),
        (attempt, _) => Some(attempt),
    }
}
