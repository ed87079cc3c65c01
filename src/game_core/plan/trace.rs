//! Following each card through the whole line: past, running and planned jobs alike.

use super::Plan;
use crate::game_core::{CardId, Happening, Job, KindId, Position, Run, Tick, WorkstationId};

/// How cards pass between the jobs of a run and those of its plan that start.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Trace {
    /// Which jobs feed which, in order of use.
    pub links: Vec<Link>,
    /// Each spell that a fleeting card spends free under one name, in order of beginning.
    pub lives: Vec<Life>,
}

/// A job, named by where it is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bar {
    /// Its lane.
    pub workstation: WorkstationId,
    /// The tick after which it starts.
    pub start: Tick,
}

/// One job's use of a card that another made, or was the last to release.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Link {
    /// The job that gave the card.
    pub from: Bar,
    /// The job that uses it.
    pub to: Bar,
    /// The card. Several copies make one link.
    pub card: KindId,
}

/// The time that a fleeting card spends free.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Life {
    /// The card.
    pub card: KindId,
    /// The job that gave it, under this name or an earlier one, unless no job did.
    pub maker: Option<Bar>,
    /// The tick on which it appears, comes back or takes this name.
    pub from: Tick,
    /// The tick on which a job takes it, it wilts or turns, or the run ends.
    pub until: Tick,
    /// Whether it wilts.
    pub lost: bool,
    /// What it becomes, if this spell ends in a turning.
    pub becomes: Option<KindId>,
}

impl From<Job> for Bar {
    fn from(job: Job) -> Self {
        Self { workstation: job.workstation, start: job.started }
    }
}

impl Plan {
    /// Follows the cards from the run's opening to the end of this plan's forecast.
    pub fn trace(&self, run: &Run) -> Trace {
        let mut tracer = Tracer::default();
        let opening = Position::opening(run.position().shared_level());
        for (card, _) in opening.cards() {
            tracer.appear(&opening, card, None);
        }
        self.follow(run, |position| tracer.follow_tick(position));
        tracer.trace
    }
}

#[derive(Default)]
struct Tracer {
    trace: Trace,
    free: Vec<FreeCard>,
}

struct FreeCard {
    id: CardId,
    giver: Option<Bar>,
    /// Its index among the lives, if it is fleeting.
    life: Option<usize>,
}

impl Tracer {
    /// Notes the starts since the last tick, then resolves the next one.
    fn follow_tick(&mut self, position: &mut Position) {
        for (_, at) in position.workstations() {
            let Some(job) = at.job.filter(|job| job.started == position.tick) else { continue };
            for &id in &at.stack {
                let Some(from) = self.leave(id).and_then(|card| card.giver) else { continue };
                let link = Link { from, to: job.into(), card: position.card(id).kind };
                if !self.trace.links.contains(&link) {
                    self.trace.links.push(link);
                }
            }
        }
        let happened = position.resolve_tick();
        for life in self.free.iter().filter_map(|card| card.life) {
            self.trace.lives[life].until = position.tick;
        }
        let mut giver = None;
        for happening in happened {
            match happening {
                Happening::Completed(job) => giver = Some(job.into()),
                Happening::Created(id) | Happening::Released(id) => {
                    self.appear(position, id, giver)
                }
                Happening::Wilted(id) => {
                    if let Some(life) = self.leave(id).and_then(|card| card.life) {
                        self.trace.lives[life].lost = true;
                    }
                }
                Happening::Turned(turning) => {
                    let Some(was) = self.leave(turning.card) else { continue };
                    if let Some(life) = was.life {
                        self.trace.lives[life].becomes = Some(turning.to);
                    }
                    self.appear(position, turning.card, was.giver);
                }
                _ => {}
            }
        }
    }

    fn appear(&mut self, position: &Position, id: CardId, giver: Option<Bar>) {
        let (card, now, lives) = (position.card(id), position.tick, &mut self.trace.lives);
        let life = card.life.map(|_| {
            lives.push(Life {
                card: card.kind,
                maker: giver,
                from: now,
                until: now,
                lost: false,
                becomes: None,
            });
            lives.len() - 1
        });
        self.free.push(FreeCard { id, giver, life });
    }

    fn leave(&mut self, id: CardId) -> Option<FreeCard> {
        let index = self.free.iter().position(|card| card.id == id)?;
        Some(self.free.swap_remove(index))
    }
}
