//! The names that each turning card has through the whole line, past and planned alike.

use super::Plan;
use crate::game_core::{CardId, Happening, KindId, Position, Run, Tick};

/// One card that turns, from its appearance until it is spent or the run ends.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Band {
    /// The card.
    pub card: CardId,
    /// Whether it has a name that it would come back to if left alone.
    pub is_cycle: bool,
    /// Its names in order, each beginning where the one before ends.
    pub stretches: Vec<Stretch>,
}

/// The time that a card spends under one name. It is empty if the run ends as it begins.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stretch {
    /// That name.
    pub kind: KindId,
    /// The tick on which the card takes it.
    pub from: Tick,
    /// The tick on which the card turns or is spent, or the run ends.
    pub until: Tick,
    /// For each job that holds the card, the ticks from and until which it does.
    pub held: Vec<(Tick, Tick)>,
}

impl Plan {
    /// A band for each card that is ever of a kind that turns, in card order.
    pub fn bands(&self, run: &Run) -> Vec<Band> {
        let opening = Position::opening(run.position().shared_level());
        let mut bands = Vec::from_iter(opening.cards().filter_map(|(id, _)| begin(&opening, id)));
        self.follow(run, |position| {
            for band in &mut bands {
                band.lengthen(position);
            }
            for happening in position.resolve_tick() {
                match happening {
                    Happening::Created(id) => bands.extend(begin(position, id)),
                    Happening::Turned(turning) => {
                        if let Ok(index) = bands.binary_search_by_key(&turning.card, |it| it.card) {
                            bands[index].rename(position);
                        }
                    }
                    _ => {}
                }
            }
        });
        bands
    }
}

fn begin(position: &Position, card: CardId) -> Option<Band> {
    position.card(card).becomes?;
    let mut band = Band { card, is_cycle: false, stretches: Vec::new() };
    band.rename(position);
    Some(band)
}

impl Band {
    fn rename(&mut self, position: &Position) {
        let (kind, now) = (position.card(self.card).kind, position.tick);
        self.is_cycle = self.is_cycle || position.level().turns_into(kind, kind);
        self.stretches.push(Stretch { kind, from: now, until: now, held: Vec::new() });
    }

    /// Takes in the tick that is about to be resolved.
    fn lengthen(&mut self, position: &Position) {
        let is_in_play = position.card(self.card).spent.is_none();
        let Some(stretch) = self.stretches.last_mut().filter(|_| is_in_play) else { return };
        stretch.until = position.tick + 1;
        if let Some(job) = position.job_holding(self.card) {
            stretch.held.pop_if(|span| span.0 == job.started);
            stretch.held.push((job.started, stretch.until));
        }
    }
}
