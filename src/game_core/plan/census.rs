//! Where a plan ends, and how much of the goal there is by then.

use tiny_sort::stable::sort;

use crate::game_core::solve::board::copies;
use crate::game_core::{Card, KindId, Level, Position, Standing, Tick};

/// Counts the goal's cards whenever a rehearsal's work runs out, so the last count is the end's.
pub(super) struct Census {
    /// For each card, the tick on which it got its name.
    named: Vec<Tick>,
    end: Tick,
    made: Vec<(KindId, Tick)>,
}

impl Census {
    pub fn new(position: &Position) -> Self {
        let mut census = Self { named: Vec::new(), end: position.tick, made: Vec::new() };
        census.note_names(position, 0);
        census.count(position);
        census
    }

    pub fn resolve_tick(&mut self, position: &mut Position) {
        let (was_working, turnings) = (is_working(position), position.turnings.len());
        position.resolve_tick();
        self.note_names(position, turnings);
        let has_stopped = !is_working(position) || !position.is_playing();
        if was_working && has_stopped || position.standing == Standing::Won {
            self.count(position);
        }
    }

    /// The end, and the copies that count for the goal: those that were named first.
    pub fn finish(mut self, level: &Level) -> (Tick, Vec<(KindId, Tick)>) {
        sort(&mut self.made);
        let kinds = self.made.chunk_by(|a, b| a.0 == b.0);
        let wanted = kinds.flat_map(|all| all.iter().take(copies(level.goal(), all[0].0)));
        (self.end, wanted.copied().collect())
    }

    fn note_names(&mut self, position: &Position, known_turnings: usize) {
        self.named.extend(position.cards[self.named.len()..].iter().map(Card::appeared));
        for turning in &position.turnings[known_turnings..] {
            self.named[turning.card.index()] = turning.tick;
        }
    }

    fn count(&mut self, position: &Position) {
        let level = position.level();
        self.end = position.tick;
        self.made.clear();
        for (id, card) in position.cards().filter(|(_, card)| level.goal().contains(&card.kind)) {
            let job = position.job_holding(id);
            if card.location.is_free()
                || job.is_some_and(|job| level.recipe(job.recipe).releases.contains(&card.kind))
            {
                self.made.push((card.kind, self.named[id.index()]));
            }
        }
    }
}

fn is_working(position: &Position) -> bool {
    position.running().next().is_some()
}
