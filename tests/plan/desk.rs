//! A run with its plan, and shorthand for both.

use beacon_table::game_core::plan::{Fate, Forecast, Nudge, Plan, Spot};
use beacon_table::game_core::{
    Action, Event, KindId, Level, Outcome, Position, RecipeId, Run, Standing, Tick, WorkstationId,
};
use serde_json::Value;
use uuid::Uuid;

#[derive(Clone, Debug)]
pub struct Desk {
    pub run: Run,
    pub plan: Plan,
}

impl Desk {
    pub fn new(level: Level) -> Self {
        Self { run: Run::new(level), plan: Plan::default() }
    }

    pub fn open(id: &str) -> Self {
        let file = std::fs::read(format!("static/levels/{id}.json")).unwrap();
        Self::new(Level::read(&file).unwrap())
    }

    pub fn from_json(level: &Value) -> Self {
        Self::new(Level::read(level.to_string().as_bytes()).unwrap())
    }

    /// With queues such as `Grow Lantern>3 | Mend`, in which `>` gives a hold.
    pub fn planning(mut self, queues: &str) -> Self {
        let job = |word: &str| {
            let (name, hold) = word.split_once('>').unwrap_or((word, "0"));
            (self.recipe(name).number() as usize - 1, hold.parse().unwrap())
        };
        let queues: Vec<_> =
            queues.split('|').map(|queue| queue.split_whitespace().map(job).collect()).collect();
        self.plan = Plan::from_queues(self.level(), &queues);
        self
    }

    pub fn position(&self) -> &Position {
        self.run.position()
    }

    pub fn level(&self) -> &Level {
        self.position().level()
    }

    pub fn recipe(&self, name: &str) -> RecipeId {
        self.level().recipes().find(|(_, it)| it.name() == name.replace('_', " ")).unwrap().0
    }

    pub fn kind(&self, name: &str) -> KindId {
        self.level().kinds().find(|(_, kind)| kind.name() == name).unwrap().0
    }

    pub fn lane(&self, lane: usize) -> WorkstationId {
        self.position().workstations().nth(lane).unwrap().0
    }

    pub fn spot(&self, lane: usize, index: usize) -> Spot {
        Spot { workstation: self.lane(lane), index }
    }

    pub fn forecast(&self) -> Forecast {
        self.plan.forecast(self.position())
    }

    /// The forecast as `Grow@0 Lantern>3@never | Mend@0`, in which `@` gives a start.
    pub fn lanes(&self) -> String {
        let forecast = self.forecast();
        let lane = |(at, _)| {
            let words = forecast.jobs.iter().filter(|job| job.spot.workstation == at).map(|job| {
                let name = self.level().recipe(job.recipe).name().replace(' ', "_");
                let hold = if job.hold > 0 { format!(">{}", job.hold) } else { String::new() };
                match job.fate {
                    Fate::Starts => format!("{name}{hold}@{}", job.start),
                    _ => format!("{name}{hold}@never"),
                }
            });
            words.collect::<Vec<_>>().join(" ")
        };
        self.position().workstations().map(lane).collect::<Vec<_>>().join(" | ")
    }

    pub fn add(&mut self, recipe: RecipeId) -> Spot {
        self.plan.add(self.run.position(), recipe)
    }

    pub fn shift(&mut self, spot: Spot, to: WorkstationId, start: Tick) -> Spot {
        self.plan.shift(self.run.position(), spot, to, start)
    }

    pub fn nudge(&mut self, spot: Spot, nudge: Nudge) -> Option<Spot> {
        self.plan.nudge(self.run.position(), spot, nudge)
    }

    pub fn send(&mut self, action: Action) -> Outcome {
        self.run.apply(Event::new(Uuid::new_v4(), action))
    }

    #[track_caller]
    pub fn apply(&mut self, actions: impl IntoIterator<Item = Action>) {
        for action in actions {
            assert_eq!(self.send(action.clone()).name(), "applied", "{action:?}");
        }
    }

    /// Lets some ticks pass, or as many as the run has left.
    pub fn advance(&mut self, ticks: Tick) {
        for _ in 0..ticks {
            if self.position().standing() == Standing::Playing {
                let actions = self.plan.advance(self.run.position());
                self.apply(actions);
            }
        }
    }

    pub fn play(&mut self) {
        while self.forecast().can_play() {
            self.advance(1);
        }
    }

    pub fn rewind(&mut self, tick: Tick) {
        self.plan.rewind(&self.run, tick);
        self.apply([Action::Rewind { tick: tick.into() }]);
    }
}
