//! Keeps runs, results, drafts and the player's place.

use yew::prelude::*;

use crate::features::shell::{self, News, SaveHandle};
use crate::platform::clock;
use crate::save::{Best, Progress, Save, SavedDraft, Slot};
use crate::store::Game;

#[hook]
pub fn use_saving(save: SaveHandle) -> Callback<News> {
    use_callback((), move |news, ()| match news {
        News::Played { slot: Some(slot), game, before } => {
            if game.counts.restarts != before.restarts {
                save.restart_run(&slot);
            } else if game.counts.changes != before.changes {
                keep_run(&save, &slot, &game);
            }
            for _ in before.hints..game.counts.hints {
                save.note_hint(&slot);
            }
            let best = game.best.map(|tick| Best { tick, hinted: false });
            save.add_progress(&slot, Progress { best, helped: game.helped, ..Progress::default() });
        }
        News::Won { slot, par } => save.note_par(&slot, par),
        News::Resumed { slot, game } => save.open_run(&slot, game.level()),
        News::Edited { id, level } => {
            save.keep_draft(&id, SavedDraft { edited: clock::timestamp(), level });
        }
        // The editor shows a par schedule.
        News::Remixed { slot: Some(slot), .. } => {
            save.add_progress(&slot, Progress { helped: true, ..Progress::default() });
        }
        News::Visited(address) => save.keep_place(address.to_string()),
        _ => {}
    })
}

fn keep_run(save: &Save, slot: &Slot, game: &Game) {
    let winning_line = || game.line();
    save.keep_run(slot, game.saved(), game.is_own_win().then_some(&winning_line));
    if let Ok(now) = shell::now() {
        save.note_play(slot, now);
    }
}
