//! Placing, taking and starting. Each checks everything before it changes anything.

use super::ids::index_of;
use crate::game_core::level::limits::STACK;
use crate::game_core::{
    CardId, Happening, Job, Location, Mismatch, Position, Rejection, Standing, WorkstationId,
};

pub(in crate::game_core) type Ruling = Result<Vec<Happening>, Rejection>;

impl Position {
    pub(in crate::game_core) fn place(&mut self, cards: &[i64], workstation: i64) -> Ruling {
        self.require_playing()?;
        let cards = self.free_cards(cards)?;
        let workstation = self.idle_workstation(workstation)?;
        let stack = &self.workstation(workstation).stack;
        if let Some(&card) = cards.iter().find(|card| stack.contains(card)) {
            return Err(Rejection::AlreadyInStack(self.name_of(card).to_owned()));
        }
        if stack.len() + cards.len() > STACK {
            return Err(Rejection::StackFull);
        }
        for &card in &cards {
            self.send(card, Location::Workstation(workstation));
        }
        Ok(cards.into_iter().map(|card| Happening::Placed(card, workstation)).collect())
    }

    pub(in crate::game_core) fn take(&mut self, cards: &[i64]) -> Ruling {
        self.require_playing()?;
        let cards = self.free_cards(cards)?;
        if let Some(&card) = cards.iter().find(|&&card| self.card(card).location == Location::Table)
        {
            return Err(Rejection::AlreadyOnTable(self.name_of(card).to_owned()));
        }
        for &card in &cards {
            self.send(card, Location::Table);
        }
        Ok(cards.into_iter().map(Happening::Taken).collect())
    }

    pub(in crate::game_core) fn start(&mut self, workstation: i64) -> Ruling {
        self.require_playing()?;
        let workstation = self.idle_workstation(workstation)?;
        let Some(recipe) = self.ready_at(workstation) else {
            return Err(self
                .mismatch_at(workstation)
                .map_or(Rejection::EmptyStack, Rejection::Unmatched));
        };
        let job = Job {
            recipe,
            workstation,
            started: self.tick,
            completes: self.tick + self.level.recipe(recipe).ticks,
            order: self.running().count() as u8,
        };
        for card in self.workstation(workstation).stack.clone() {
            self.send(card, Location::Reserved(workstation));
        }
        self.workstations[workstation.index()].job = Some(job);
        Ok(vec![Happening::Started(job)])
    }

    /// How a stack that is not empty differs from its closest recipe.
    pub(crate) fn mismatch_at(&self, workstation: WorkstationId) -> Option<Mismatch> {
        let stack = self.kinds_at(workstation);
        if stack.is_empty() { None } else { Mismatch::closest(&self.level, &stack) }
    }

    pub(crate) fn require_playing(&self) -> Result<(), Rejection> {
        match self.standing {
            Standing::Playing => Ok(()),
            Standing::Won => Err(Rejection::AlreadyWon),
            Standing::Missed => Err(Rejection::DeadlinePassed),
        }
    }

    pub(super) fn idle_workstation(&self, number: i64) -> Result<WorkstationId, Rejection> {
        let index = index_of(number, self.workstations.len())
            .ok_or(Rejection::UnknownWorkstation(number))?;
        match self.workstations[index].job {
            Some(job) => {
                Err(Rejection::Running { recipe: self.recipe_name(job), until: job.completes })
            }
            None => Ok(WorkstationId::at(index)),
        }
    }

    fn free_cards(&self, numbers: &[i64]) -> Result<Vec<CardId>, Rejection> {
        let mut cards = Vec::new();
        for &number in numbers {
            let index = index_of(number, self.cards.len()).ok_or(Rejection::UnknownCard(number))?;
            let card = CardId::at(index);
            if cards.contains(&card) {
                return Err(Rejection::RepeatedCard(number));
            }
            self.require_free(card)?;
            cards.push(card);
        }
        if cards.is_empty() { Err(Rejection::NoCards) } else { Ok(cards) }
    }

    fn require_free(&self, card: CardId) -> Result<(), Rejection> {
        let name = || self.name_of(card).to_owned();
        if let Some(job) = self.job_holding(card) {
            let (recipe, until) = (self.recipe_name(job), job.completes);
            return Err(Rejection::Reserved { card: name(), recipe, until });
        }
        match self.card(card).location {
            Location::Consumed => Err(Rejection::Consumed(name())),
            Location::Wilted => Err(Rejection::Wilted(name())),
            _ => Ok(()),
        }
    }

    /// The job that has reserved a card.
    pub(crate) fn job_holding(&self, card: CardId) -> Option<Job> {
        match self.card(card).location {
            Location::Reserved(workstation) => self.workstation(workstation).job,
            _ => None,
        }
    }

    fn recipe_name(&self, job: Job) -> String {
        self.level.recipe(job.recipe).name.clone()
    }
}
