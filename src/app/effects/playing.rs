//! Performs the effects of a level in play.

use super::{Dispatcher, sound};
use crate::features::shell;
use crate::game_core::Standing;
use crate::platform::clock;
use crate::save::{LevelResult, Notes, Save, Settings, Slot};
use crate::store::shell::ShellIntent;
use crate::store::{Effect, Game};

pub fn follow(effect: Effect, slot: Option<Slot>, game: &Game, save: &Save, shell: &Dispatcher) {
    match (effect, slot) {
        (Effect::Sound(cue), _) if save.get::<Settings>().sound => sound::sound(cue),
        (Effect::Replied, _) => shell.dispatch(ShellIntent::Hush),
        (Effect::PointersDone, _) => {
            save.change(|notes: &mut Notes| notes.knows_the_timeline = true)
        }
        (Effect::Opened, Some(slot)) => {
            save.open_table(slot, game.level());
            // A release kept the run that missed, and no note of it.
            if game.position().standing() == Standing::Missed && !game.was_watched() {
                save.change_result(slot, LevelResult::miss);
            }
        }
        (Effect::Changed, Some(slot)) => {
            save.keep_run(slot, game.saved(), clock::timestamp(), shell::now().ok());
        }
        (Effect::HintSeen, Some(slot)) => save.change_result(slot, LevelResult::note_hint),
        (Effect::ParSeen, Some(slot)) => save.change_result(slot, LevelResult::note_help),
        (Effect::Won, Some(slot)) => save.change_result(slot, |it| it.win(game.winning_line())),
        (Effect::Missed, Some(slot)) => save.change_result(slot, LevelResult::miss),
        (Effect::Tried(it), Some(slot)) => {
            save.change_result(slot, |result| result.tries.spend(it))
        }
        (Effect::GaveUp, Some(slot)) => save.change_result(slot, |result| result.tries.give_up()),
        (Effect::ParKnown(par), Some(slot @ Slot::Daily(_))) => save.note_par(slot, par),
        _ => {}
    }
}
