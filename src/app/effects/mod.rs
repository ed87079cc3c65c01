//! Everything that follows from news: each effect is a hook with one job.

mod eviction;
mod opening;
mod saving;
mod sound;
mod speech;

use yew::prelude::*;

use crate::features::shell::{News, SaveHandle};
use crate::store::shell::ShellState;

type Dispatcher = UseReducerDispatcher<ShellState>;

/// The callback that gives each piece of news to every effect. It never changes.
#[hook]
pub fn use_effects(save: &SaveHandle, shell: Dispatcher) -> Callback<News> {
    let effects = [
        saving::use_saving(save.clone()),
        sound::use_sound(save.clone()),
        speech::use_speech(shell.clone()),
        opening::use_opening(save.clone(), shell.clone()),
        eviction::use_eviction_guard(save.clone(), shell),
    ];
    let tell = use_callback(effects, |news: News, effects| {
        effects.iter().for_each(|effect| effect.emit(news.clone()));
    });
    opening::use_dropped_files(tell.clone());
    tell
}
