//! What a level's page keeps: its table, its attempts and its result.
//!
//! A page writes only a level that it has opened since the last erasure, so a tab that has not yet
//! caught up brings nothing back.

use super::records::{self, Record, SavedTable, Travel, UndoHistory};
use super::store::Store;
use super::{Attempt, LevelResult, Moment, Moves, Notice, Save, Slot, json};
use crate::game_core::{Level, Run, Tick};

/// A table, and how it came about unless that has given way.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SavedRun {
    pub table: Attempt,
    pub history: Option<UndoHistory>,
}

/// What a level has beside its table.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Attempts {
    pub best: Option<Attempt>,
    pub kept: Vec<Attempt>,
    pub aside: Vec<Attempt>,
}

impl Attempts {
    pub fn has(&self, attempt: &Attempt) -> bool {
        self.kept.contains(attempt) || self.aside.contains(attempt)
    }

    /// Adds what is new in a later reading. Those deleted since stay in their places.
    pub fn catch_up(&mut self, later: Self) {
        self.best = later.best;
        for (own, later) in [(&mut self.kept, later.kept), (&mut self.aside, later.aside)] {
            own.extend(Vec::from_iter(later.into_iter().filter(|it| !own.contains(it))));
        }
    }
}

impl Save {
    pub fn result(&self, slot: Slot) -> LevelResult {
        self.of(slot)
    }

    pub fn has_won_any(&self) -> bool {
        let store = self.store.borrow();
        let is_won =
            |name: &String| store.get(name).is_some_and(|it: LevelResult| it.best().is_some());
        store.names::<LevelResult>().iter().any(is_won)
    }

    /// Whether a level's table has moves or a plan.
    pub fn is_begun(&self, slot: Slot) -> bool {
        self.of::<SavedTable>(slot).now.is_some_and(|now| !now.is_empty())
    }

    /// The table, unless it was played by other rules.
    pub fn run(&self, slot: Slot, level: &Level) -> Option<SavedRun> {
        let table =
            self.of::<SavedTable>(slot).now.filter(|now| now.level == level.fingerprint())?;
        let history = self.store.borrow().get::<UndoHistory>(&slot.to_string());
        Some(SavedRun { history: history.filter(|it| it.table == table.version()), table })
    }

    /// Those that can be played by the level's rules.
    pub fn attempts(&self, slot: Slot, level: &Level) -> Attempts {
        let (SavedTable { mut kept, mut aside, .. }, rules) = (self.of(slot), level.fingerprint());
        let best = self.result(slot).line.filter(|line| line.level == rules);
        kept.retain(|attempt| attempt.level == rules);
        aside.retain(|attempt| attempt.level == rules);
        Attempts { best, kept, aside }
    }

    /// Whether a page should show [`Self::run`] afresh. If another tab has gone its own way, the
    /// page keeps its table.
    pub fn has_table_moved_on(&self, slot: Slot) -> bool {
        let table: SavedTable = self.of(slot);
        self.store.borrow().shown.get(&table_key(slot)).is_none_or(|&shown| {
            table.version() != shown && !table.aside.iter().any(|it| Some(it.version()) == shown)
        })
    }

    /// Says that a page now shows what [`Self::run`] gives.
    pub fn open_table(&self, slot: Slot, level: &Level) {
        self.write(|store| {
            let (name, rules, mut shown) = (slot.to_string(), level.fingerprint(), None);
            let mut was_outdated = false;
            store.readable(&records::key::<UndoHistory>(&name));
            store.update(&name, |table: &mut SavedTable| {
                let outdated = table.now.take_if(|now| now.level != rules);
                was_outdated = outdated.as_ref().is_some_and(|old| !old.is_empty());
                table.set_aside(outdated);
                shown = table.version();
            });
            if was_outdated {
                store.raise(Notice::LevelChanged);
            }
            store.shown.insert(table_key(slot), shown);
            recall_best_win(store, &name, level);
        });
    }

    /// Keeps a move. `moment` is nothing where the player's clock is outside the dailies' range.
    pub fn keep_run(&self, slot: Slot, run: SavedRun, millis: i64, moment: Option<Moment>) {
        let ((), has_news) = self.write_quietly(|store| {
            let (name, version) = (slot.to_string(), run.table.version());
            let Some(shown) = store.shown.get_mut(&table_key(slot)) else { return };
            let from = shown.replace(version);
            // The history goes first, so that a tab which follows the table finds it.
            if let Some(history) = run.history {
                let history = UndoHistory { table: version, played: millis, ..history };
                store.put(&records::key::<UndoHistory>(&name), json::write(&history));
            }
            store.update(&name, |table: &mut SavedTable| table.replace(from, run.table));
            moment.into_iter().for_each(|moment| note_play(store, slot, moment));
        });
        if has_news {
            self.tell();
        }
    }

    pub fn keep_attempt(&self, slot: Slot, attempt: Attempt) {
        self.change_open(slot, |table: &mut SavedTable| table.keep(attempt));
    }

    pub fn delete_attempt(&self, slot: Slot, attempt: &Attempt) {
        self.change_open(slot, |table: &mut SavedTable| table.delete(attempt));
    }

    pub fn change_result(&self, slot: Slot, change: impl FnOnce(&mut LevelResult)) {
        self.change_open(slot, change);
    }

    /// Keeps the par of a daily that has been won.
    pub fn note_par(&self, slot: Slot, par: Tick) {
        let note = |result: &mut LevelResult| result.par = result.best().map(|_| par);
        self.write(|store| store.update(&slot.to_string(), note));
    }

    fn of<R: Record>(&self, slot: Slot) -> R {
        self.store.borrow().get(&slot.to_string()).unwrap_or_default()
    }

    fn change_open<R: Record>(&self, slot: Slot, change: impl FnOnce(&mut R)) {
        self.write(|store| {
            if store.shown.contains_key(&table_key(slot)) {
                store.update(&slot.to_string(), change);
            }
        });
    }
}

fn table_key(slot: Slot) -> String {
    records::key::<SavedTable>(&slot.to_string())
}

fn note_play(store: &mut Store, slot: Slot, moment: Moment) {
    if slot.date().is_some_and(|date| moment.date <= date) {
        store.update(&slot.to_string(), |result: &mut LevelResult| result.timely = true);
    }
    // To the quarter of an hour, so that few moves need this write.
    let moment = Moment { millis: moment.millis - moment.millis % 900_000, ..moment };
    store.update("", |travel: &mut Travel| {
        travel.merge(Travel { last_play: Some(moment), skipped: Vec::new() });
    });
}

/// A win may be on record without its moves, which may yet be found on the way to some table.
fn recall_best_win(store: &mut Store, name: &str, level: &Level) {
    let result: LevelResult = store.get(name).unwrap_or_default();
    let Some(best) = result.best() else { return };
    if result.line.is_some_and(|line| line.moves.ticks() == best.tick) {
        return;
    }
    let (table, rules) = (store.get::<SavedTable>(name).unwrap_or_default(), level.fingerprint());
    let played = table.all().filter(|attempt| attempt.level == rules);
    let wins = played.flat_map(|attempt| Run::wins_among(level, attempt.moves.actions()));
    // A sooner one can only have been watched.
    let lines = wins.map(|line| Moves::of(&line)).filter(|moves| moves.ticks() >= best.tick);
    if let Some(moves) = lines.min_by_key(Moves::ticks) {
        let line = Attempt { level: rules, moves, ..Attempt::default() };
        store.update(name, |result: &mut LevelResult| result.offer_line(line));
    }
}
