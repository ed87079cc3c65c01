//! Asks the browser to keep the save once there is progress, and says so once if it will not.

use std::cell::Cell;

use yew::platform::spawn_local;

use super::Dispatcher;
use crate::address::Address;
use crate::features::shell::SaveHandle;
use crate::platform::storage;
use crate::store::shell::{Alert, ShellIntent};

#[derive(Default)]
pub struct Guard {
    has_asked: Cell<bool>,
}

impl Guard {
    /// It asks on the coast and at the daily, so that neither the browser's question nor the
    /// warning breaks in on a first game.
    pub fn visit(&self, address: &Address, save: &SaveHandle, shell: &Dispatcher) {
        let is_a_pause = matches!(address, Address::Levels | Address::Daily(_));
        if is_a_pause && !self.has_asked.get() && save.is_kept() && save.has_progress() {
            self.has_asked.set(true);
            spawn_local(ask(save.clone(), shell.clone()));
        }
    }
}

async fn ask(save: SaveHandle, shell: Dispatcher) {
    if !storage::persist().await && !save.settings().told_of_eviction {
        save.change_settings(|settings| settings.told_of_eviction = true);
        shell.dispatch(ShellIntent::Alert(Some(Alert::MayBeEvicted)));
    }
}
