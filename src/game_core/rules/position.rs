//! Everything that is true at one moment of a run.

use std::sync::Arc;

use super::recipe::without;
use crate::game_core::{
    Card, CardId, Job, Kind, KindId, Level, Location, RecipeId, Tick, Turning, Workstation,
    WorkstationId,
};

/// Whether a run goes on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Standing {
    /// Neither won nor missed yet.
    Playing,
    /// The goal was met.
    Won,
    /// The deadline passed first.
    Missed,
}

impl Standing {
    /// Its name in the rules: `playing`, `won` or `missed`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Playing => "playing",
            Self::Won => "won",
            Self::Missed => "missed",
        }
    }
}

/// The cards and workstations of a level at one moment. Only a [`Run`](super::Run) changes one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    pub(in crate::game_core) level: Arc<Level>,
    pub(in crate::game_core) tick: Tick,
    pub(in crate::game_core) standing: Standing,
    pub(in crate::game_core) workstations: Vec<Workstation>,
    pub(in crate::game_core) cards: Vec<Card>,
    pub(in crate::game_core) completed: Vec<Job>,
    pub(in crate::game_core) turnings: Vec<Turning>,
}

impl Position {
    /// A level before anything has moved.
    pub fn opening(level: impl Into<Arc<Level>>) -> Self {
        let level = level.into();
        let mut position = Self {
            level: level.clone(),
            tick: 0,
            standing: Standing::Playing,
            workstations: vec![Workstation::default(); level.workstations()],
            cards: Vec::new(),
            completed: Vec::new(),
            turnings: Vec::new(),
        };
        for &kind in level.table() {
            position.create(kind);
        }
        position
    }

    /// The level that is being played.
    pub fn level(&self) -> &Level {
        &self.level
    }

    /// The last tick that was resolved.
    pub fn tick(&self) -> Tick {
        self.tick
    }

    /// Whether the run goes on.
    pub fn standing(&self) -> Standing {
        self.standing
    }

    /// Every card that has appeared, in number order.
    pub fn cards(&self) -> impl Iterator<Item = (CardId, &Card)> {
        self.cards.iter().enumerate().map(|(index, card)| (CardId::at(index), card))
    }

    /// The workstations, in number order.
    pub fn workstations(&self) -> impl Iterator<Item = (WorkstationId, &Workstation)> {
        self.workstations.iter().enumerate().map(|(index, at)| (WorkstationId::at(index), at))
    }

    /// Every job of this line of play: the completed ones, then the running ones.
    pub fn jobs(&self) -> impl Iterator<Item = Job> {
        self.completed.iter().copied().chain(self.running())
    }

    /// Every turning so far in this line of play, in order.
    pub fn turnings(&self) -> &[Turning] {
        &self.turnings
    }

    pub(crate) fn shared_level(&self) -> Arc<Level> {
        self.level.clone()
    }

    pub(crate) fn running(&self) -> impl Iterator<Item = Job> {
        self.workstations.iter().filter_map(Workstation::job)
    }

    pub(crate) fn is_playing(&self) -> bool {
        self.standing == Standing::Playing
    }

    pub(crate) fn card(&self, card: CardId) -> &Card {
        &self.cards[card.index()]
    }

    /// For an ID that an undo may have dropped since it was seen.
    pub(crate) fn find_card(&self, card: CardId) -> Option<&Card> {
        self.cards.get(card.index())
    }

    pub(crate) fn workstation(&self, workstation: WorkstationId) -> &Workstation {
        &self.workstations[workstation.index()]
    }

    pub(crate) fn name_of(&self, card: CardId) -> &str {
        self.level.kind(self.card(card).kind).name()
    }

    pub(crate) fn names_of(&self, cards: &[CardId]) -> Vec<&str> {
        cards.iter().map(|&card| self.name_of(card)).collect()
    }

    /// What `wanted` still needs beyond the free cards.
    pub(crate) fn lacking(&self, wanted: &[KindId]) -> Vec<KindId> {
        let useful = |card: &&Card| card.location.is_free() && wanted.contains(&card.kind);
        let free: Vec<_> = self.cards.iter().filter(useful).map(Card::kind).collect();
        without(wanted, &free)
    }

    /// The recipe that `start` would start at a workstation.
    pub(crate) fn ready_at(&self, workstation: WorkstationId) -> Option<RecipeId> {
        if !self.is_playing() || self.workstation(workstation).job.is_some() {
            return None;
        }
        let stack = self.kinds_at(workstation);
        self.level.recipes().find(|(_, recipe)| recipe.matches(&stack)).map(|(id, _)| id)
    }

    /// The first idle workstation, counting round from `from`.
    pub(crate) fn idle_from(&self, from: WorkstationId) -> Option<WorkstationId> {
        let count = self.workstations.len();
        (0..count)
            .map(|step| WorkstationId::at((from.index() + step) % count))
            .find(|&id| self.workstation(id).job.is_none())
    }

    /// This position with every unstarted stack back on the table. It can reach the same wins.
    pub(crate) fn cleared(&self) -> Self {
        let keep =
            |at: &Workstation| if at.job.is_some() { at.clone() } else { Workstation::default() };
        let mut cleared = self.clone();
        cleared.arrange(&self.workstations.iter().map(keep).collect::<Vec<_>>());
        cleared
    }

    /// Replaces the stacks and jobs with others from between the same two ticks.
    pub(in crate::game_core) fn arrange(&mut self, workstations: &[Workstation]) {
        for card in self.workstations.iter().flat_map(Workstation::stack) {
            self.cards[card.index()].location = Location::Table;
        }
        for (index, workstation) in workstations.iter().enumerate() {
            let at =
                if workstation.job.is_some() { Location::Reserved } else { Location::Workstation };
            for card in &workstation.stack {
                self.cards[card.index()].location = at(WorkstationId::at(index));
            }
        }
        self.workstations = workstations.to_vec();
    }

    pub(super) fn kinds_at(&self, workstation: WorkstationId) -> Vec<KindId> {
        self.workstation(workstation).stack.iter().map(|&card| self.card(card).kind).collect()
    }

    pub(super) fn create(&mut self, kind: KindId) -> CardId {
        let &Kind { lasts: life, becomes, .. } = self.level.kind(kind);
        let location = Location::Table;
        self.cards.push(Card { kind, location, life, becomes, appeared: self.tick, spent: None });
        CardId::at(self.cards.len() - 1)
    }

    /// Moves a card, and keeps the stacks in step with it.
    pub(super) fn send(&mut self, id: CardId, to: Location) {
        let card = &mut self.cards[id.index()];
        if let Location::Workstation(from) | Location::Reserved(from) = card.location {
            self.workstations[from.index()].stack.retain(|&other| other != id);
        }
        match to {
            Location::Workstation(at) | Location::Reserved(at) => {
                self.workstations[at.index()].stack.push(id);
            }
            Location::Consumed | Location::Wilted => card.spent = Some(self.tick),
            Location::Table => {}
        }
        card.location = to;
    }
}
