//! Levels of every sort, and seeded ways to muddle a run and its plan.

use beacon_table::game_core::daily::{self, Date};
use beacon_table::game_core::plan::{Nudge, Plan, Spot};
use beacon_table::game_core::{Action, Level, RecipeId, Standing, Tick};
use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;
use serde_json::Value;

use crate::any_level::seeded;
use crate::desk::Desk;
use crate::random_files;

pub fn folder(path: &str) -> Vec<Level> {
    let mut paths: Vec<_> = std::fs::read_dir(path).unwrap().map(|it| it.unwrap().path()).collect();
    paths.sort();
    paths.iter().map(|path| Level::read(&std::fs::read(path).unwrap()).unwrap()).collect()
}

pub fn campaign() -> Vec<Level> {
    folder("static/levels")
}

/// Levels whose par needs a copy that is not the oldest, each with that par.
pub fn needing_copies() -> Vec<(Level, Tick)> {
    let file = std::fs::read("tests/fixtures/copies.json").unwrap();
    let case = |case: Value| {
        let level = Level::read(case["level"].to_string().as_bytes()).unwrap();
        (level, case["par"].as_u64().unwrap() as Tick)
    };
    serde_json::from_slice::<Vec<Value>>(&file).unwrap().into_iter().map(case).collect()
}

/// The campaign, two weeks of dailies, those that need copies, and random ones of both formats.
pub fn levels(random: usize) -> Vec<Level> {
    let new_year: Date = "2027-01-01".parse().unwrap();
    let dailies = (0..14).map(|day| daily::level(new_year.plus_days(day).unwrap()));
    let mut runner = TestRunner::new(seeded(0));
    let files = prop_oneof![random_files::format_1(), random_files::format_2()];
    let files = std::iter::repeat_with(|| files.new_tree(&mut runner).unwrap().current());
    let valid = files.filter_map(|file| Level::read(file.to_string().as_bytes()).ok());
    let copies = needing_copies().into_iter().map(|(level, _)| level);
    campaign().into_iter().chain(dailies).chain(copies).chain(valid.take(random)).collect()
}

/// A player who acts at random, but the same way each time.
pub struct Muddler(pub u64);

impl Muddler {
    pub fn below(&mut self, bound: usize) -> usize {
        self.0 =
            self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (self.0 >> 33) as usize % bound
    }

    pub fn pick<T>(&mut self, items: impl IntoIterator<Item = T>) -> Option<T> {
        let mut items: Vec<_> = items.into_iter().collect();
        (!items.is_empty()).then(|| items.swap_remove(self.below(items.len())))
    }

    /// A run of fewer than so many ticks, with a plan of fewer than so many edits.
    pub fn desk(&mut self, level: &Level, ticks: usize, edits: usize) -> Desk {
        let mut desk = Desk::new(level.clone());
        for _ in 0..self.below(ticks) {
            self.start_by_hand(&mut desk);
            desk.advance(1);
        }
        if self.below(2) == 0 {
            self.start_by_hand(&mut desk);
        }
        for _ in 0..self.below(edits) {
            self.edit(&mut desk);
        }
        desk
    }

    /// Starts some jobs, with any copies, on workstations in any order.
    pub fn start_by_hand(&mut self, desk: &mut Desk) {
        for _ in 0..desk.level().workstations() {
            let now = desk.position().clone();
            let idle = self.pick(now.workstations().filter(|(_, at)| at.job().is_none()));
            let recipe = self.pick(now.level().recipes().filter(|&(id, _)| now.can_start(id)));
            let (Some((id, at)), Some((_, recipe)), 1..) = (idle, recipe, self.below(4)) else {
                continue;
            };
            let mut cards = Vec::new();
            for kind in recipe.stack() {
                let free =
                    now.cards().filter(|(_, it)| it.kind() == kind && it.location().is_free());
                let numbers = free.map(|(card, _)| card.number());
                cards.extend(self.pick(numbers.filter(|number| !cards.contains(number))));
            }
            let workstation = id.number();
            desk.send(Action::Take { cards: at.stack().iter().map(|it| it.number()).collect() });
            desk.apply([Action::Place { cards, workstation }, Action::Start { workstation }]);
            let job = desk.position().jobs().filter(|job| job.workstation() == id).last();
            desk.plan.note_start(job.unwrap());
        }
    }

    pub fn edit(&mut self, desk: &mut Desk) {
        let now = desk.position().clone();
        let level = now.level();
        let lane = desk.lane(self.below(level.workstations()));
        let tick = now.tick() + self.below(usize::from(level.deadline() - now.tick()) + 1) as Tick;
        let spot = self.pick(desk.forecast().jobs).map(|job| job.spot);
        let recipe = self.recipe(&desk.plan, desk);
        match (self.below(10), spot) {
            (0, _) => _ = desk.plan.put(&now, recipe, lane, tick),
            (1, Some(spot)) => _ = desk.shift(spot, lane, tick),
            (2, Some(spot)) => {
                let nudges = [Nudge::Earlier, Nudge::Later, Nudge::Up, Nudge::Down];
                desk.nudge(spot, nudges[self.below(4)]);
            }
            (3, Some(spot)) => self.choose(desk, spot),
            _ => _ = desk.add(recipe),
        }
    }

    /// As a rule one that fits, or most plans would be stuck from the first.
    fn recipe(&mut self, plan: &Plan, desk: &Desk) -> RecipeId {
        let recipes = || desk.level().recipes().map(|(id, _)| id);
        let fitting = recipes().zip(plan.prospects(desk.position())).filter(|it| it.1.fits);
        let fitting = self.pick(fitting).filter(|_| self.below(4) > 0).map(|it| it.0);
        fitting.or(self.pick(recipes())).unwrap()
    }

    fn choose(&mut self, desk: &mut Desk, spot: Spot) {
        if desk.position().standing() == Standing::Playing
            && let Some(it) = self.pick(desk.plan.choices(desk.position(), spot))
        {
            assert_eq!(desk.plan.choose(desk.run.position(), spot, it.slot, it.life), !it.is_taken);
        }
    }
}
