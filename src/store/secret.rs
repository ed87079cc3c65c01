//! A game whose par is kept from the player until their tries are finished.

use super::{Effect, Game};
use crate::game_core::Tick;
use crate::game_core::nightly::{Tries, Try};
use crate::game_core::plan::Ending;

/// Its par is private, so that no view can show it too soon.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Secret {
    par: Tick,
    tries: Tries,
}

impl Secret {
    pub fn new(par: Tick, tries: Tries) -> Self {
        Self { par, tries }
    }
}

impl Game {
    pub fn keeping(mut self, secret: Option<Secret>) -> Self {
        self.secret = secret;
        self.change_tries(|_| {});
        self
    }

    /// Only a nightly has any.
    pub fn tries(&self) -> Option<&Tries> {
        self.secret.as_ref().map(|secret| &secret.tries)
    }

    /// The same, for as long as par is secret.
    pub fn unfinished_tries(&self) -> Option<&Tries> {
        self.tries().filter(|tries| tries.finish().is_none())
    }

    pub fn is_par_secret(&self) -> bool {
        self.unfinished_tries().is_some()
    }

    /// The tick of the win that playing on would spend a try on.
    pub fn win_at_stake(&self) -> Option<Tick> {
        let Ending::Wins(tick) = self.forecast.ending else { return None };
        (self.is_par_secret() && self.position().is_playing()).then_some(tick)
    }

    /// Whether playing on would spend a try on a win that is already known to be late.
    pub fn would_waste_a_try(&self) -> bool {
        self.win_at_stake().zip(self.tries()).is_some_and(|(tick, tries)| tries.rules_out(tick))
    }

    /// What was said of the win on the table, if a try was spent on it.
    pub fn verdict(&self) -> Option<Try> {
        let Secret { par, tries } = self.secret.as_ref().filter(|_| self.is_own_win())?;
        tries.spent().find(|&it| it == Try::of(self.position().tick(), *par))
    }

    pub(super) fn spend_try(&mut self) {
        if let Some(secret) = self.secret.as_ref().filter(|_| self.is_par_secret()) {
            let it = Try::of(self.position().tick(), secret.par);
            self.change_tries(|tries| tries.spend(it));
            // Its words would promise that Undo takes everything back.
            self.detour = None;
            // It is saved before the move that won, so that closing the tab cannot win a try back.
            self.turn.effects.insert(0, Effect::Tried(it));
        }
    }

    pub(super) fn give_up(&mut self) {
        self.change_tries(Tries::give_up);
        self.cause(Effect::GaveUp);
    }

    pub(super) fn change_tries(&mut self, change: impl FnOnce(&mut Tries)) {
        if let Some(Secret { par, tries }) = &mut self.secret {
            change(tries);
            self.par = tries.finish().map(|_| *par);
        }
    }
}
