//! Gives the status line back to the game whenever the game has a reply.

use yew::prelude::*;

use super::Dispatcher;
use crate::features::shell::News;
use crate::store::shell::ShellIntent;

#[hook]
pub fn use_speech(shell: Dispatcher) -> Callback<News> {
    use_callback((), move |news, ()| {
        if matches!(news, News::Played { game, .. } if game.has_just_replied) {
            shell.dispatch(ShellIntent::Hush);
        }
    })
}
