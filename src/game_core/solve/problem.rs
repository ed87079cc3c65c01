//! A position and its level, laid out for searching.

use std::sync::Arc;

use super::board::{Board, Picks};
use super::set::Set;
use crate::game_core::level::limits::KINDS;
use crate::game_core::rules::recipe::without;
use crate::game_core::{KindId, Level, Position, Recipe, Tick};

/// Ticks, counted from the position. It is signed because plans are made by subtracting.
pub(super) type Time = i32;

/// The life of a card that cannot wilt.
pub(super) const FOREVER: Time = Time::MAX / 2;

/// A list of cards, counted by kind.
#[derive(Clone, Copy)]
pub(super) struct Cards {
    pub kinds: Set,
    counts: [u8; KINDS],
}

impl Cards {
    fn new(list: &[KindId]) -> Self {
        let mut cards = Self { kinds: Set::default(), counts: [0; KINDS] };
        list.iter().for_each(|kind| cards.add(kind.index(), 1));
        cards
    }

    fn add(&mut self, kind: usize, count: i32) {
        self.kinds.insert(kind);
        self.counts[kind] += count as u8;
    }

    pub fn count(&self, kind: usize) -> i32 {
        self.counts[kind].into()
    }

    /// Each kind, with its count.
    pub fn iter(&self) -> impl Iterator<Item = (usize, i32)> {
        self.kinds.map(|kind| (kind, self.count(kind)))
    }
}

/// A recipe.
pub(super) struct Rule {
    pub ticks: Time,
    pub consumes: Cards,
    pub releases: Cards,
    pub creates: Cards,
    /// The fleeting kinds among those that it releases.
    pub holds: Set,
    /// Each card that it creates, counted as every kind that it is in turn.
    pub provides: Cards,
    /// For each of those kinds, the fewest ticks from its completion until there is one.
    delays: [u8; KINDS],
}

impl Rule {
    fn new(level: &Level, recipe: &Recipe, roles: &[Role]) -> Self {
        // To consume a card that cannot wilt and create its like is only to borrow it.
        let mut returned =
            without(recipe.consumes(), &without(recipe.consumes(), recipe.creates()));
        returned.retain(|&kind| level.kind(kind).lasts().is_none());
        let releases = Cards::new(&[recipe.releases(), &returned].concat());
        let mut rule = Self {
            ticks: recipe.ticks().into(),
            consumes: Cards::new(&without(recipe.consumes(), &returned)),
            releases,
            creates: Cards::new(&without(recipe.creates(), &returned)),
            holds: releases.kinds.filter(|&kind| roles[kind].lasts != FOREVER).collect(),
            provides: Cards::new(&[]),
            delays: [u8::MAX; _],
        };
        for (made, count) in rule.creates.iter() {
            for (kind, delay) in future(roles, made, roles[made].lasts) {
                rule.provides.add(kind, count);
                rule.delays[kind] = rule.delay(kind).min(delay) as u8;
            }
        }
        rule
    }

    pub fn delay(&self, kind: usize) -> Time {
        self.delays[kind].into()
    }

    /// How many copies of a kind it reserves.
    pub fn takes(&self, kind: usize) -> i32 {
        self.consumes.count(kind) + self.releases.count(kind)
    }

    /// The cards that it reserves.
    pub fn stack(&self) -> impl Iterator<Item = (usize, i32)> {
        self.consumes.iter().chain(self.releases.iter())
    }

    /// The cards that come to the table when it completes.
    pub fn yields(&self) -> impl Iterator<Item = (usize, i32)> {
        self.creates.iter().chain(self.releases.iter())
    }
}

/// What a kind of card has to do with the recipes and the position.
#[derive(Clone, Default)]
pub(super) struct Role {
    pub lasts: Time,
    pub becomes: Option<usize>,
    /// Itself, and all that it becomes in turn.
    pub in_turn: Set,
    /// The recipes that create it, or a card that turns into it.
    pub makers: Set,
    /// The recipes that release it.
    pub borrowers: Set,
    /// The recipes that consume it.
    pub consumers: Set,
    /// The life of each free copy, oldest first.
    pub stock: Vec<Time>,
}

/// Each kind that a card will be if it is left alone, with the ticks until it first is.
pub(super) fn future(
    roles: &[Role],
    kind: usize,
    life: Time,
) -> impl Iterator<Item = (usize, Time)> {
    let (mut next, mut met) = (Some((kind, 0, life)), Set::default());
    std::iter::from_fn(move || {
        let (kind, time, life) = next.filter(|it| !met.contains(it.0))?;
        met.insert(kind);
        next = roles[kind].becomes.map(|next| (next, time + life, roles[next].lasts));
        Some((kind, time))
    })
}

fn life(ticks: Option<Tick>) -> Time {
    ticks.map_or(FOREVER, Time::from)
}

/// One start of a recipe.
#[derive(Clone, Copy, Default)]
pub(super) struct Task {
    pub recipe: usize,
    pub starts: Time,
}

/// One start in a finished plan, with the copies that it takes.
#[derive(Clone, Copy, Default)]
pub(super) struct Booking {
    pub recipe: usize,
    pub starts: Time,
    pub picks: Picks,
}

impl From<Task> for Booking {
    fn from(Task { recipe, starts }: Task) -> Self {
        Self { recipe, starts, picks: Picks::default() }
    }
}

pub(super) struct Problem {
    pub level: Arc<Level>,
    pub board: Board,
    pub rules: Vec<Rule>,
    /// The recipes that may be started.
    pub allowed: Set,
    pub roles: Vec<Role>,
    /// The kinds that are borrowed, if every recipe borrows some.
    pub tools: Option<Set>,
    pub goal: Cards,
    pub workstations: i32,
    /// The jobs that are running in the position.
    pub running: Vec<Task>,
    /// When the last of those completes.
    pub settles: Time,
    /// The recipes that consume a card that can wilt.
    pub urgent: Set,
    pub deadline: Time,
    /// The position's own tick.
    pub now: Tick,
}

impl Problem {
    pub fn new(position: &Position) -> Self {
        let (level, now) = (position.level(), position.tick());
        let since = |tick: Tick| Time::from(tick) - Time::from(now);
        let mut roles: Vec<_> = (level.kinds())
            .map(|(_, kind)| Role {
                lasts: life(kind.lasts()),
                becomes: kind.becomes().map(KindId::index),
                ..Role::default()
            })
            .collect();
        for kind in 0..roles.len() {
            roles[kind].in_turn = future(&roles, kind, 0).map(|it| it.0).collect();
        }
        let rules: Vec<_> = level.recipes().map(|(_, it)| Rule::new(level, it, &roles)).collect();
        let mut urgent = Set::default();
        for (recipe, rule) in rules.iter().enumerate() {
            rule.provides.kinds.for_each(|kind| roles[kind].makers.insert(recipe));
            rule.releases.kinds.for_each(|kind| roles[kind].borrowers.insert(recipe));
            rule.consumes.kinds.for_each(|kind| roles[kind].consumers.insert(recipe));
            if rule.consumes.iter().any(|(kind, _)| roles[kind].lasts != FOREVER) {
                urgent.insert(recipe);
            }
        }
        for (_, card) in position.cards().filter(|(_, card)| card.location().is_free()) {
            roles[card.kind().index()].stock.push(life(card.life()));
        }
        Self {
            level: position.level.clone(),
            board: Board::new(position),
            tools: rules.iter().try_fold(Set::default(), |all, rule| {
                (!rule.releases.kinds.is_empty()).then_some(all | rule.releases.kinds)
            }),
            rules,
            allowed: Set::ALL,
            roles,
            goal: Cards::new(level.goal()),
            workstations: level.workstations() as i32,
            running: (position.running())
                .map(|job| Task { recipe: job.recipe().index(), starts: since(job.started()) })
                .collect(),
            settles: position.running().map(|job| since(job.completes())).max().unwrap_or(0),
            urgent,
            deadline: since(level.deadline()),
            now,
        }
    }

    /// For each card that a board has or its jobs will yield, tells of each kind that it could be,
    /// and how soon.
    pub fn foresee(&self, board: &Board, mut note: impl FnMut(usize, Time)) {
        let mut give = |kind: usize, life: Time, free_at: Time| {
            future(&self.roles, kind, life).for_each(|(kind, wait)| note(kind, free_at + wait));
        };
        board.free.iter().for_each(|&(kind, life)| give(kind.index(), life.into(), 0));
        for &(until, kind, life) in &board.held {
            give(kind.index(), life.into(), until.into());
        }
        for &(recipe, until) in &board.running {
            let rule = &self.rules[recipe.index()];
            let lasting = rule.releases.iter().filter(|it| !rule.holds.contains(it.0));
            for (kind, copies) in lasting.chain(rule.creates.iter()) {
                (0..copies).for_each(|_| give(kind, self.roles[kind].lasts, until.into()));
            }
        }
    }

    pub fn completes(&self, task: Task) -> Time {
        task.starts + self.rules[task.recipe].ticks
    }

    /// The recipes of the running jobs that complete on a tick.
    pub fn arriving(&self, time: Time) -> impl Iterator<Item = &Rule> {
        let due = self.running.iter().filter(move |&&job| self.completes(job) == time);
        due.map(|job| &self.rules[job.recipe])
    }

    /// How many workstations the running jobs leave vacant during a tick.
    pub fn vacant(&self, time: Time) -> i32 {
        let busy = self.running.iter().filter(|&&job| self.completes(job) >= time);
        self.workstations - busy.count() as i32
    }
}
