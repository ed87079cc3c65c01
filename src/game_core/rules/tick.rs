//! The order within a tick.

use crate::game_core::{CardId, Happening, Job, KindId, Location, Position, Standing, Turning};

impl Position {
    /// Resolves the next tick of a run that is still being played.
    pub(in crate::game_core) fn resolve_tick(&mut self) -> Vec<Happening> {
        self.tick += 1;
        let mut happened = vec![Happening::Ticked(self.tick)];
        self.age_free_cards(&mut happened);
        self.advance_jobs(&mut happened);
        if self.lacking(self.level.goal()).is_empty() {
            self.standing = Standing::Won;
            happened.push(Happening::Won);
        } else if self.tick == self.level.deadline() {
            self.standing = Standing::Missed;
            happened.push(Happening::Missed);
        }
        happened
    }

    fn age_free_cards(&mut self, happened: &mut Vec<Happening>) {
        for index in 0..self.cards.len() {
            let card = &mut self.cards[index];
            let Some(life) = card.life.filter(|_| card.location.is_free()) else { continue };
            card.life = Some(life - 1);
            let id = CardId::at(index);
            match card.becomes {
                _ if life > 1 => {}
                Some(kind) => happened.push(Happening::Turned(self.turn(id, kind))),
                None => {
                    self.send(id, Location::Wilted);
                    happened.push(Happening::Wilted(id));
                }
            }
        }
    }

    fn turn(&mut self, id: CardId, to: KindId) -> Turning {
        self.send(id, Location::Table);
        let (card, kind) = (&mut self.cards[id.index()], self.level.kind(to));
        let turning = Turning { card: id, tick: self.tick, from: card.kind, to };
        (card.kind, card.life, card.becomes) = (to, kind.lasts, kind.becomes);
        self.turnings.push(turning);
        turning
    }

    fn advance_jobs(&mut self, happened: &mut Vec<Happening>) {
        for job in self.running().collect::<Vec<_>>() {
            if job.completes == self.tick {
                self.complete(job, happened);
            } else {
                happened.push(Happening::Advanced(job));
            }
        }
    }

    fn complete(&mut self, job: Job, happened: &mut Vec<Happening>) {
        let level = self.level.clone();
        let recipe = level.recipe(job.recipe);
        happened.push(Happening::Completed(job));
        for card in std::mem::take(&mut self.workstations[job.workstation.index()]).stack {
            if recipe.releases.contains(&self.card(card).kind) {
                self.send(card, Location::Table);
                happened.push(Happening::Released(card));
            } else {
                self.send(card, Location::Consumed);
                happened.push(Happening::Consumed(card));
            }
        }
        for &kind in &recipe.creates {
            happened.push(Happening::Created(self.create(kind)));
        }
        self.completed.push(job);
    }
}
