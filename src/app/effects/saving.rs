//! Keeps runs and results.

use crate::features::shell;
use crate::save::{Best, Progress, Save, Slot};
use crate::store::{Counts, Game};

pub fn keep_play(save: &Save, slot: &Slot, game: &Game, before: Counts) {
    if game.counts.restarts != before.restarts {
        save.restart_run(slot);
    } else if game.counts.changes != before.changes {
        keep_run(save, slot, game);
    }
    for _ in before.hints..game.counts.hints {
        save.note_hint(slot);
    }
    let best = game.best.map(|tick| Best { tick, hinted: false });
    save.add_progress(slot, Progress { best, helped: game.helped, ..Progress::default() });
}

fn keep_run(save: &Save, slot: &Slot, game: &Game) {
    let winning_line = || game.line();
    save.keep_run(slot, game.saved(), game.is_own_win().then_some(&winning_line));
    if let Ok(now) = shell::now() {
        save.note_play(slot, now);
    }
}
