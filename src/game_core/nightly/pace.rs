//! Breaks the making of a level into short calls. Where it breaks changes nothing else.

use std::future::poll_fn;
use std::task::Poll;

use crate::game_core::solve::board::Board;
use crate::game_core::solve::oracle::Oracle;
use crate::game_core::solve::{Proof, SLICE};
use crate::game_core::{Level, Position, Tick};

const STEPS_A_CALL: u64 = 2 * SLICE;
/// What it costs to set a search up, in the solver's steps.
pub(super) const SETTING_UP: u64 = 2_000;

/// The work done since the last pause.
#[derive(Default)]
pub(super) struct Pace {
    steps: u64,
}

impl Pace {
    /// Counts some work, and pauses if a call's worth has been done.
    pub async fn spend(&mut self, steps: u64) {
        self.steps += steps;
        if self.steps >= STEPS_A_CALL {
            poll_fn(|_| match std::mem::take(&mut self.steps) {
                0 => Poll::Ready(()),
                _ => Poll::Pending,
            })
            .await;
        }
    }

    /// The earliest win by a tick.
    pub async fn par(&mut self, level: Level, by: Tick) -> Option<Tick> {
        self.spend(SETTING_UP).await;
        let mut proof = Proof::new(&Position::opening(level), by, &|_| true);
        loop {
            match proof.advance(&mut self.steps) {
                Poll::Ready(par) => return par,
                Poll::Pending => self.spend(0).await,
            }
        }
    }

    /// Whether a board can win within so many ticks.
    pub async fn can_win(&mut self, oracle: &mut Oracle, board: &Board, left: Tick) -> bool {
        let mut answer = oracle.ask(board, left, &mut self.steps);
        loop {
            self.spend(0).await;
            match answer {
                Some(can_win) => return can_win,
                None => answer = oracle.advance(&mut self.steps),
            }
        }
    }
}
