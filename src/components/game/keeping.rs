//! What follows each move outside the store: saving, speech, sound and the next watched step.

use gloo::timers::callback::Timeout;
use yew::prelude::*;

use crate::components::chrome::use_shell;
use crate::game_core::Level;
use crate::game_core::daily::Date;
use crate::platform::storage::save;
use crate::platform::{clock, paint, sound};
use crate::save::{Best, Progress, SavedRun, Slot};
use crate::store::{Game, Intent, Store};

/// Long enough to read the status line at each step of a watched schedule.
const STEP_MS: u32 = 1100;

pub fn load(slot: Option<&Slot>, level: &Level) -> Option<SavedRun> {
    save().open_run(slot?, level);
    save().run(slot?, level)
}

#[hook]
pub fn use_keeping(store: &Store, slot: Option<Slot>) {
    let (shell, store) = (use_shell(), store.clone());
    let opened_on = *use_memo((), |()| clock::today().ok());
    let (seen_epoch, seen_events) =
        (use_mut_ref(|| save().outside_changes()), use_mut_ref(|| store.run.events().len()));

    use_effect_with((store.revision, save().outside_changes()), move |&(revision, epoch)| {
        if seen_epoch.replace(epoch) != epoch {
            let saved = load(slot.as_ref(), store.level());
            seen_events.replace(saved.as_ref().map_or(0, |run| run.events.len()));
            store.send(Intent::Replace(saved));
        } else if revision > 0 {
            if let Some(reply) = store.reply.clone() {
                shell.say(reply);
            }
            let events = store.run.events().len();
            let (game, moved) = (store.clone(), seen_events.replace(events) != events);
            // A long run is slow to write, so the reply goes first.
            paint::after(Box::new(move || {
                // What was erased meanwhile must stay erased.
                if let Some(slot) = slot.filter(|_| save().outside_changes() == epoch) {
                    keep(&slot, &game, moved, opened_on);
                }
                if save().settings().sound {
                    // Opening the audio device is slower still, so the table goes first too.
                    paint::after(Box::new(move || sound::play(&game.happened)));
                }
            }));
        }
        let next_step = (!store.script.is_empty())
            .then(|| Timeout::new(STEP_MS, move || store.send(Intent::Step)));
        move || drop(next_step)
    });
}

fn keep(slot: &Slot, game: &Game, moved: bool, opened_on: Option<Date>) {
    if moved {
        save().keep_run(slot, game.saved(), None);
    }
    let timely =
        !game.happened.is_empty() && opened_on.is_some_and(|day| *slot == Slot::Daily(day));
    let best = game.best.map(|tick| Best { tick, hinted: false });
    save().add_progress(slot, Progress { best, helped: game.helped, timely });
}
