//! Asks the browser to keep the save once there is progress, and says so once if it will not.

use yew::platform::spawn_local;
use yew::prelude::*;

use super::Dispatcher;
use crate::address::Address;
use crate::features::shell::{News, SaveHandle};
use crate::platform::storage;
use crate::store::shell::{Alert, ShellIntent};

/// It asks on the coast and at the daily, so that neither the browser's question nor the warning
/// breaks in on a first game.
#[hook]
pub fn use_eviction_guard(save: SaveHandle, shell: Dispatcher) -> Callback<News> {
    let has_asked = use_mut_ref(|| false);
    use_callback((), move |news, ()| {
        let is_a_pause = matches!(news, News::Visited(Address::Levels | Address::Daily(_)));
        if is_a_pause && !*has_asked.borrow() && save.is_kept() && save.has_progress() {
            has_asked.replace(true);
            spawn_local(ask(save.clone(), shell.clone()));
        }
    })
}

async fn ask(save: SaveHandle, shell: Dispatcher) {
    if !storage::persist().await && !save.settings().told_of_eviction {
        save.change_settings(|settings| settings.told_of_eviction = true);
        shell.dispatch(ShellIntent::Alert(Some(Alert::MayBeEvicted)));
    }
}
