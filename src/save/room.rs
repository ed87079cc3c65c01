//! Making room, at the cost of finished runs alone.

use super::run::Attempt;
use super::write::NoRoom;
use super::{Save, key};

/// How many characters to free at a time. Looking is slow, so this is some weeks of play.
const ROOM: usize = 250_000;

/// After so many days, a daily that was won is finished, however its run stands.
const DAYS_TO_IMPROVE: i32 = 30;

/// One way to free room from a run.
type Measure = fn(&Save, &str, &Attempt);

/// The least loss first.
const MEASURES: [Measure; 5] =
    [compact, shrink, drop_if_won, drop_if_it_seems_won, drop_if_an_old_won_daily];

impl Save {
    /// Frees some room for a write to a path. Dailies give up theirs first, oldest first.
    pub(super) fn make_room(&self, path: &str) -> Result<(), NoRoom> {
        // This also keeps the writes below from looking for room in their turn.
        if self.out_of_room.replace(true) {
            return Err(NoRoom);
        }
        let shown = self.open_runs.borrow().last().map(|open| open.key.clone());
        let is_in_use = |key: &String| {
            let plan = key::beside(key, key::PLAN);
            shown.as_ref() == Some(key)
                || key::of(path).is_some_and(|own| own == key || own == plan)
        };
        let mut keys = self.keys_in(key::RUN);
        keys.retain(|key| !is_in_use(key));

        let mut freed = 0;
        for measure in MEASURES {
            for key in &keys {
                if freed < ROOM {
                    freed += self.free(key, measure);
                }
            }
            // A harsher measure is only for when the milder ones have little left to give.
            if freed >= ROOM / 4 {
                break;
            }
        }
        self.out_of_room.set(freed == 0);
        if freed == 0 { Err(NoRoom) } else { Ok(()) }
    }

    /// How many characters a measure frees from a run.
    fn free(&self, key: &str, measure: Measure) -> usize {
        // A run with two versions is left for a merge to settle.
        let ([Some(attempt), None, None] | [None, Some(attempt), None]) = self.versions(key) else {
            return 0;
        };
        let before = self.size_of_run(key);
        measure(self, key, &attempt);
        before.saturating_sub(self.size_of_run(key))
    }

    fn size_of_run(&self, key: &str) -> usize {
        let size = |path: &String| self.backend.get(path).map_or(0, |text| path.len() + text.len());
        let plan = key::current(&key::beside(key, key::PLAN));
        [key::current(key), key::released(key), plan].iter().map(size).sum()
    }
}

/// Rewrites a run of the first release in today's form, which loses nothing.
fn compact(save: &Save, key: &str, attempt: &Attempt) {
    let path = key::released(key);
    if let Some(text) = save.backend.get(&path)
        && save.write_attempt(key, attempt).is_err()
    {
        // There is no room for a second copy, however brief. Without its spaces, this one leaves
        // room for the next.
        save.backend.set(&path, &text.split_ascii_whitespace().collect::<String>());
    }
}

fn shrink(save: &Save, key: &str, attempt: &Attempt) {
    if let Some(shrunk) = attempt.shrunk() {
        // If even less text is refused, the run stays whole.
        let _ = save.write_attempt(key, &shrunk);
    }
}

fn drop_if_won(save: &Save, key: &str, attempt: &Attempt) {
    if attempt.run.won {
        save.remove_attempt(key);
    }
}

fn drop_if_it_seems_won(save: &Save, key: &str, attempt: &Attempt) {
    if save.seems_won(key, attempt) {
        save.remove_attempt(key);
    }
}

/// A player who tries for par after each win, and gives up, leaves no run that stands won.
fn drop_if_an_old_won_daily(save: &Save, key: &str, _: &Attempt) {
    let last_day = key::date_in(key).and_then(|date| date.plus_days(DAYS_TO_IMPROVE));
    let is_old = last_day.zip(save.last_played()).is_some_and(|(last, now)| last < now);
    if is_old && save.has_won_level_of(key) {
        save.remove_attempt(key);
    }
}
