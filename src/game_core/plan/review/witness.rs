//! A winning schedule that shows what a plan can become.

use tiny_sort::stable::sort_by_key;

use crate::game_core::plan::sketch::{Sketch, Timetable};
use crate::game_core::plan::{Bar, Plan, Queued, Spot, copies};
use crate::game_core::rules::layout::Lives;
use crate::game_core::solve::Schedule;
use crate::game_core::solve::board::Board;
use crate::game_core::{Position, RecipeId, Tick};

/// One job of a witness.
#[derive(Clone, Copy)]
pub(super) struct Berth {
    pub bar: Bar,
    pub recipe: RecipeId,
    pub lives: Lives,
    /// Its place in the plan, unless it is to be added.
    pub spot: Option<Spot>,
}

#[derive(Clone)]
pub(super) struct Witness {
    /// In order of start.
    pub berths: Vec<Berth>,
    pub win: Tick,
}

impl Witness {
    /// The solver's schedule, with its board as each tick begins.
    pub fn solved(position: &Position, schedule: &Schedule) -> (Self, Vec<Board>) {
        let (level, mut sketch) = (position.level(), Sketch::new(position));
        let (mut berths, mut boards) = (Vec::new(), Vec::new());
        let mut starts = schedule.starts().iter().peekable();
        while !sketch.is_over(level) {
            boards.push(sketch.board.clone());
            for (workstation, _) in position.workstations() {
                let is_idle = sketch.is_idle(workstation);
                let Some(start) = starts.next_if(|it| is_idle && it.tick() == sketch.tick) else {
                    continue;
                };
                let (recipe, bar) = (start.recipe(), Bar { workstation, start: sketch.tick });
                let lives =
                    copies::taken(level.recipe(recipe), start.lives(), sketch.board.free_cards());
                sketch.start(level, workstation, recipe, lives);
                berths.push(Berth { bar, recipe, lives, spot: None });
            }
            sketch.resolve_tick(level);
        }
        (Self { berths, win: schedule.par() }, boards)
    }

    pub fn added(&self) -> impl Iterator<Item = &Berth> {
        self.berths.iter().filter(|berth| berth.spot.is_none())
    }

    /// Whether it wins without one of its jobs, and without those that then lack cards.
    pub fn wins_without(&self, position: &Position, index: usize) -> bool {
        let others = [&self.berths[..index], &self.berths[index + 1..]].concat();
        Self { berths: others, win: self.win }.replay(position, |_, _| {})
    }

    /// Starts each job on its tick, tells of those that cannot start, and says whether it wins.
    pub fn replay(&self, position: &Position, mut fail: impl FnMut(&Berth, &Board)) -> bool {
        let (level, mut board) = (position.level(), Board::new(position));
        let mut berths = self.berths.iter().peekable();
        (position.tick..self.win).any(|tick| {
            while let Some(berth) = berths.next_if(|it| it.bar.start == tick) {
                if board.can_start(level, berth.recipe) {
                    let lives =
                        copies::taken(level.recipe(berth.recipe), berth.lives, board.free_cards());
                    board.start_taking(level, berth.recipe, lives);
                } else {
                    fail(berth, &board);
                }
            }
            board.tick(level)
        })
    }

    /// Lets an added job start as soon as it can, if the win stands and no job is then later.
    /// The search leaves each as late as it may be, which would take a hold.
    pub fn hasten(&mut self, position: &Position, plan: &Plan, index: usize) {
        let (mut whole, mut spots) = (Plan::default(), Vec::new());
        for (other, berth) in self.berths.iter().enumerate() {
            let Bar { workstation, start } = berth.bar;
            let hold = if other == index { 0 } else { start };
            let added = Queued { lives: berth.lives, ..whole.new_job(berth.recipe, hold) };
            let spot = Spot { workstation, index: whole.queue(workstation).len() };
            whole.insert(spot, berth.spot.and_then(|it| plan.job(it)).unwrap_or(added));
            spots.push(spot);
        }
        let timetable = Timetable::new(&whole, position);
        let hastened = |(berth, &spot): (&Berth, &Spot)| {
            let (start, lives) = timetable.of(spot).filter(|it| it.0 <= berth.bar.start)?;
            Some(Berth { bar: Bar { start, ..berth.bar }, lives, ..*berth })
        };
        if timetable.win == Some(self.win)
            && let Some(berths) = self.berths.iter().zip(&spots).map(hastened).collect()
        {
            self.berths = berths;
        }
    }

    pub fn sort(&mut self) {
        sort_by_key(&mut self.berths, |berth| (berth.bar.start, berth.bar.workstation));
    }
}
