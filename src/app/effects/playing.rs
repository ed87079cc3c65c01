//! Performs the effects of a level in play.

use super::{Dispatcher, sound};
use crate::features::shell;
use crate::save::{Best, Progress, Save, Slot};
use crate::store::shell::ShellIntent;
use crate::store::{Effect, Game};

pub fn follow(effect: Effect, slot: Option<Slot>, game: &Game, save: &Save, shell: &Dispatcher) {
    match (effect, &slot) {
        (Effect::Sound(cue), _) if save.settings().sound => sound::sound(cue),
        (Effect::Replied, _) => shell.dispatch(ShellIntent::Hush),
        (Effect::PointersDone, _) => save.change_settings(|it| it.knows_the_timeline = true),
        (Effect::Opened, Some(slot)) => save.open_run(slot, game.level()),
        (Effect::Changed, Some(slot)) => keep_run(save, slot, game),
        (Effect::Restarted, Some(slot)) => save.restart_run(slot),
        (Effect::HintSeen, Some(slot)) => save.note_hint(slot),
        (Effect::Progressed, Some(slot)) => {
            let best = game.best.map(|tick| Best { tick, hinted: false });
            save.add_progress(slot, Progress { best, helped: game.helped, ..Progress::default() });
        }
        (Effect::ParKnown(par), Some(slot)) => save.note_par(slot, par),
        _ => {}
    }
}

fn keep_run(save: &Save, slot: &Slot, game: &Game) {
    let winning_line = || game.run.line().into_iter().cloned().collect();
    save.keep_run(slot, game.saved(), game.is_own_win().then_some(&winning_line));
    if let Ok(now) = shell::now() {
        save.note_play(slot, now);
    }
}
