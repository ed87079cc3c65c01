//! Judges a level whose par is known, a little work at a time.

use std::sync::Arc;

use super::endless::endless;
use super::{Luck, Obvious, glance, obvious_plan};
use crate::game_core::daily::SPARE_TICKS;
use crate::game_core::level::{Part, limits};
use crate::game_core::solve::{SLICE, Search, Verdict};
use crate::game_core::{Level, Position, RecipeId, Tick, words};

const BOARDS_A_CALL: usize = 10;
const MOST_LUCK_CALLS: u32 = 20_000;
const MOST_LUCK_BYTES: usize = 2 << 20;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Judgement {
    pub par: Tick,
    pub obvious: Obvious,
    /// How often random play makes par, in percent, unless it has too many lines to count.
    pub luck: Option<u32>,
    /// Random play starts these, and they use nothing up. Then low luck proves nothing.
    pub endless: Vec<RecipeId>,
    /// Par can do without any one of these, and the obvious plan fares the same.
    pub spare: Vec<Part>,
    /// Par can do without any one of these too, but they change how the obvious plan fares.
    pub lures: Vec<Part>,
    /// The solver could not tell whether some parts are needed.
    pub is_partial: bool,
}

impl Judgement {
    /// A deadline that leaves room for a near miss, and for the obvious plan.
    pub fn fair_deadline(&self) -> Tick {
        let obvious = if let Obvious::Wins(tick) = self.obvious { tick } else { 0 };
        (self.par + SPARE_TICKS).max(obvious).min(limits::TICKS as Tick)
    }
}

pub(crate) struct Judge {
    level: Arc<Level>,
    found: Judgement,
    luck: Option<(Luck, u32)>,
    /// The parts to try the level without, the last first.
    untried: Vec<Part>,
    trial: Option<(Part, Search)>,
}

impl Judge {
    pub fn new(opening: &Position, par: Tick) -> Self {
        let level = opening.shared_level();
        let cards = words::tally(level.table()).into_iter().map(|(&kind, _)| Part::Card(kind));
        let mut untried: Vec<_> =
            level.recipes().map(|(id, _)| Part::Recipe(id)).chain(cards).collect();
        untried.reverse();
        let (obvious, spare, lures) = (obvious_plan(&level), Vec::new(), Vec::new());
        let found = Judgement {
            par,
            obvious,
            luck: None,
            endless: Vec::new(),
            spare,
            lures,
            is_partial: false,
        };
        Self { level, found, luck: Some((Luck::new(opening, par), 0)), untried, trial: None }
    }

    /// Does a little more of the work, and gives the judgement if that finishes it.
    pub fn advance(&mut self) -> Option<Judgement> {
        if let Some((mut luck, calls)) = self.luck.take() {
            if luck.advance(&self.level, BOARDS_A_CALL) {
                self.found.luck = Some(luck.percent());
                self.found.endless = endless(&self.level, luck.tried);
            } else if calls < MOST_LUCK_CALLS && luck.bytes() < MOST_LUCK_BYTES {
                self.luck = Some((luck, calls + 1));
            }
        } else if let Some((part, mut search)) = self.trial.take() {
            match search.advance(SLICE) {
                None => self.trial = Some((part, search)),
                Some(Verdict::Solved(_)) => self.note_needless(part),
                Some(Verdict::Impossible) => {}
                Some(Verdict::Unknown) => self.found.is_partial = true,
            }
        } else if let Some(part) = self.untried.pop() {
            self.trial = Some((part, glance(&self.level.without(part), self.found.par)));
        } else {
            return Some(self.found.clone());
        }
        None
    }

    fn note_needless(&mut self, part: Part) {
        let Judgement { par, obvious, spare, lures, .. } = &mut self.found;
        let is_lure =
            *obvious != Obvious::Wins(*par) && obvious_plan(&self.level.without(part)) != *obvious;
        if is_lure { lures } else { spare }.push(part);
    }
}
