//! Times the solver, the plan and the generators: `cargo bench --bench solver`.
//! With `-- --every-day` it also makes both levels of every date, which takes about ten minutes.
//! With `-- --survey` it only solves 20,000 random levels of format 2, and prints the slow ones.

#[cfg(not(target_arch = "wasm32"))]
#[path = "../support/random_files.rs"]
mod random_files;

#[cfg(not(target_arch = "wasm32"))]
fn main() {
    native::run();
}

#[cfg(target_arch = "wasm32")]
fn main() {}

#[cfg(not(target_arch = "wasm32"))]
mod native {
    use std::hint::black_box;
    use std::path::Path;
    use std::time::{Duration, Instant};

    use beacon_table::game_core::daily::{self, Date};
    use beacon_table::game_core::plan::{Counsel, Plan, Review, Step};
    use beacon_table::game_core::solve::{Budget, Schedule, Verdict, solve};
    use beacon_table::game_core::{Event, Level, Position, Run, Standing, nightly};
    use proptest::prelude::*;
    use proptest::strategy::ValueTree;
    use proptest::test_runner::TestRunner;
    use uuid::Uuid;

    type Timing = (Duration, String);

    pub fn run() {
        if std::env::args().any(|word| word == "--survey") {
            return survey();
        }
        let (summits, campaign): (Vec<_>, Vec<_>) =
            levels("static/levels").into_iter().partition(is_summit);
        summits.iter().for_each(time_summit);
        let timed = |position: &Position| (time_solve(position), position.level().title().into());
        for format in [1, 2] {
            let openings = || campaign.iter().filter(|it| format_of(it.level()) == format);
            summarise(&format!("Campaign in format {format}, openings"), openings().map(timed));
            let positions = openings().flat_map(mid_run).map(|it| timed(&it));
            summarise(&format!("Campaign in format {format}, mid-run"), positions);
        }
        time_plans(&campaign);
        time_reviews(&campaign);
        time_full_plan();
        time_hardest_prospects();
        for opening in levels("tests/fixtures/hard") {
            println!("{}: {:.2?}", opening.level().title(), time_solve(&opening));
        }

        let (too_hard, began) = (open("tests/fixtures/too-hard.json".as_ref()), Instant::now());
        assert_eq!(solve(&too_hard, Budget::default()), Verdict::Unknown);
        println!("The whole default budget: {:.2?}", began.elapsed());

        let days = || std::iter::successors(Some(Date::FIRST), |date| date.plus_days(1));
        let series = [("daily", daily::level as fn(Date) -> Level), ("nightly", nightly::level)];
        for (name, level) in series {
            let timed = |tries| move |date: Date| (time(tries, || level(date)), date.to_string());
            summarise(
                &format!("Each {name} of 2027"),
                days().filter(|date| date.year() == 2027).map(timed(3)),
            );
            if std::env::args().any(|word| word == "--every-day") {
                summarise(&format!("Every {name}"), days().map(timed(1)));
            }
        }
    }

    fn survey() {
        let (files, mut runner) =
            (super::random_files::far_format_2(), TestRunner::deterministic());
        let files = std::iter::repeat_with(|| draw(&files, &mut runner).to_string());
        let levels = files.filter_map(|file| Level::read(file.as_bytes()).ok());
        let (mut timings, mut unknown, mut slow) = (Vec::new(), 0, 0);
        for (index, opening) in levels.take(20_000).map(Position::opening).enumerate() {
            let began = Instant::now();
            let is_unknown = solve(&opening, Budget::default()) == Verdict::Unknown;
            let taken = began.elapsed();
            if is_unknown || taken > Duration::from_secs(1) {
                *(if is_unknown { &mut unknown } else { &mut slow }) += 1;
                println!("Level {index}, {taken:.2?}: {}", opening.level().to_json());
            }
            timings.push((taken, format!("level {index}")));
        }
        summarise("Random levels of format 2", timings.into_iter());
        println!("{unknown} are unknown, and {slow} more take over a second");
    }

    fn draw<S: Strategy>(strategy: &S, runner: &mut TestRunner) -> S::Value {
        strategy.new_tree(runner).expect("a value").current()
    }

    /// No level on the way through the acts takes so many jobs.
    fn is_summit(opening: &Position) -> bool {
        par_schedule(opening).starts().len() >= 14
    }

    /// A hint with and without a plan, at 300 sampled moments. Each plan has the par schedule's
    /// recipes pressed in order, often not all and with some astray. Half are played for a while.
    fn time_summit(opening: &Position) {
        let (schedule, title) = (par_schedule(opening), opening.level().title());
        let book: Vec<_> = opening.level().recipes().map(|(id, _)| id).collect();
        let (jobs, mut runner) = (schedule.starts().len(), TestRunner::deterministic());
        let strays = prop::collection::vec((0..jobs, 0..book.len(), any::<bool>()), 0..4);
        let slips = (strays, 0..2 * jobs, prop_oneof![Just(0), 1..schedule.par()]);
        let (mut solves, mut reviews, mut lost) = (Duration::ZERO, Duration::ZERO, 0);
        for _ in 0..300 {
            let (strays, kept, ticks) = draw(&slips, &mut runner);
            let mut presses: Vec<_> = schedule.starts().iter().map(|it| it.recipe()).collect();
            for (place, recipe, replaces) in strays {
                presses.splice(place..place + usize::from(replaces), [book[recipe]]);
            }
            let (mut run, mut plan) = (Run::new(opening.level().clone()), Plan::default());
            presses.into_iter().take(kept).for_each(|recipe| _ = plan.add(opening, recipe));
            for _ in 0..ticks {
                for action in plan.advance(run.position()) {
                    run.apply(Event::new(Uuid::new_v4(), action));
                }
            }
            let now = run.position();
            lost += usize::from(solve(now, Budget::default()) == Verdict::Impossible);
            solves = solves.max(time(2, || solve(now, Budget::default())));
            let review = || Review::new(now, &plan, Budget::default()).advance(u64::MAX);
            reviews = reviews.max(time(2, review));
        }
        println!(
            "{title}: {:.2?}, slowest mid-run {solves:.2?}, slowest review {reviews:.2?} ({lost} lost)",
            time_solve(opening)
        );
    }

    fn open(path: &Path) -> Position {
        let bytes = std::fs::read(path).expect("a readable file");
        Position::opening(Level::read(&bytes).expect("a valid level"))
    }

    fn levels(folder: &str) -> Vec<Position> {
        let entries = std::fs::read_dir(folder).expect("a readable folder");
        let mut paths: Vec<_> = entries.flatten().map(|entry| entry.path()).collect();
        paths.sort();
        paths.iter().map(|path| open(path)).collect()
    }

    fn format_of(level: &Level) -> u64 {
        let file: serde_json::Value = serde_json::from_str(&level.to_json()).expect("JSON");
        file["format"].as_u64().expect("a format")
    }

    /// The positions of a player who follows the par schedule to each move in turn, perhaps starts
    /// any one recipe, and then dawdles.
    fn mid_run(opening: &Position) -> Vec<Position> {
        let (mut run, mut positions) = (Run::new(opening.level().clone()), Vec::new());
        for action in par_schedule(opening).actions(opening) {
            let now = run.position();
            let strays = now.level().recipes().map(|(id, _)| id).filter(|&id| now.can_start(id));
            for stray in strays.map(Some).chain([None]) {
                let (mut dawdling, mut plan) = (run.clone(), Plan::default());
                if let Some(recipe) = stray {
                    plan.add(now, recipe);
                }
                while dawdling.position().standing() == Standing::Playing {
                    positions.push(dawdling.position().clone());
                    for action in plan.advance(dawdling.position()) {
                        dawdling.apply(Event::new(Uuid::new_v4(), action));
                    }
                }
            }
            run.apply(Event::new(Uuid::new_v4(), action));
        }
        positions
    }

    /// With a par schedule's jobs pressed in order: a forecast, and the work for one step of a drag.
    fn time_plans(campaign: &[Position]) {
        let (mut forecasts, mut drags, mut prospects) = (Vec::new(), Vec::new(), Vec::new());
        for opening in campaign {
            let (mut plan, title) = (Plan::default(), opening.level().title());
            let schedule = par_schedule(opening);
            let spots: Vec<_> =
                schedule.starts().iter().map(|start| plan.add(opening, start.recipe())).collect();
            let run = Run::new(opening.level().clone());
            let drag = || {
                let mut plan = plan.clone();
                plan.shift(opening, spots[0], spots[0].workstation, schedule.par() / 2);
                (plan.forecast(opening), plan.trace(&run))
            };
            forecasts.push((time(20, || plan.forecast(opening)), title.to_owned()));
            prospects.push((time(20, || plan.prospects(opening)), title.to_owned()));
            drags.push((time(20, drag), title.to_owned()));
        }
        summarise("Campaign, forecasts", forecasts.into_iter());
        summarise("Campaign, a bar moved, forecast and traced", drags.into_iter());
        summarise("Campaign, every recipe's prospect", prospects.into_iter());
    }

    /// Each review on the way to par: from no plan, and from the recipes pressed in the book's
    /// order or in reverse, beginning with each.
    fn time_reviews(campaign: &[Position]) {
        let (mut sound, mut flawed) = (Vec::new(), Vec::new());
        for opening in campaign {
            let book: Vec<_> = opening.level().recipes().map(|(id, _)| id).collect();
            let forwards = (0..=book.len()).map(|first| book[first..].to_vec());
            let backwards =
                (0..book.len()).map(|first| book[..=first].iter().rev().copied().collect());
            for presses in forwards.chain(backwards) {
                let mut plan = Plan::default();
                presses.into_iter().for_each(|recipe| _ = plan.add(opening, recipe));
                loop {
                    let review =
                        || Review::new(opening, &plan, Budget::default()).advance(u64::MAX);
                    let (timings, step) = match review() {
                        Some(Counsel::Sound { step, .. }) => (&mut sound, step),
                        Some(Counsel::Flawed { step, .. }) => (&mut flawed, step),
                        _ => panic!("{} has no par", opening.level().title()),
                    };
                    timings.push((time(3, review), opening.level().title().to_owned()));
                    match step {
                        Step::Play => break,
                        Step::Add { recipe, by_press: true, .. } => _ = plan.add(opening, recipe),
                        Step::Add { recipe, bar, .. } => {
                            plan.put(opening, recipe, bar.workstation, bar.start);
                        }
                        Step::Shift { spot, bar } => {
                            plan.shift(opening, spot, bar.workstation, bar.start);
                        }
                        Step::Remove(spot) => _ = plan.remove(spot),
                        Step::Choose { spot, slot, life } => {
                            _ = plan.choose(opening, spot, slot, life)
                        }
                    }
                }
            }
        }
        summarise("Campaign, reviews of sound plans", sound.into_iter());
        summarise("Campaign, reviews of flawed plans", flawed.into_iter());
    }

    /// Every workstation that a level may have makes six cards on each of 99 ticks.
    fn time_full_plan() {
        let (wells, water) = (["Well"; 6], ["Water"; 6]);
        let file = serde_json::json!({
            "format": 1, "title": "Flood", "table": wells, "goal": ["Ice"], "deadline": 99, "workstations": 6,
            "recipes": [
                {"name": "Draw", "releases": ["Well"], "creates": water, "ticks": 1},
                {"name": "Freeze", "consumes": ["Water"], "creates": ["Ice"], "ticks": 1},
            ],
        });
        let level = Level::read(file.to_string().as_bytes()).expect("a valid level");
        let plan = Plan::from_queues(&level, &vec![vec![(0, 0); 99]; 6]);
        let opening = Position::opening(level);
        println!("A full plan's forecast: {:.2?}", time(3, || plan.forecast(&opening)));
    }

    /// The largest book, among hundreds of cards that turn. Each queue is half gaps, each recipe
    /// could start in every gap, and each would then take the Key from the last job.
    fn time_hardest_prospects() {
        let recipe = |index: usize| {
            let (name, tool) = (format!("Use {index}"), format!("Tool {index}"));
            serde_json::json!({"name": name, "releases": [tool], "consumes": ["Key"], "creates": ["Ice"], "ticks": 1})
        };
        let water = ["Water"; 6];
        let draw =
            serde_json::json!({"name": "Draw", "releases": ["Well"], "creates": water, "ticks": 1});
        let recipes: Vec<_> = [draw].into_iter().chain((1..48).map(recipe)).collect();
        let tools = (1..48).map(|index| format!("Tool {index}"));
        let table: Vec<_> =
            tools.chain(["Well"; 6].map(String::from)).chain(["Key".into()]).collect();
        let file = serde_json::json!({
            "format": 2, "title": "Gaps", "table": table, "goal": ["Ice", "Ice"], "deadline": 99,
            "workstations": 6, "recipes": recipes,
            "cards": [{"name": "Water", "lasts": 3, "becomes": "Mist"}, {"name": "Mist", "lasts": 2, "becomes": "Water"}],
        });
        let level = Level::read(file.to_string().as_bytes()).expect("a valid level");
        let mut queues = vec![(0..50).map(|index| (0, 2 * index)).collect::<Vec<_>>(); 6];
        queues[0][49].0 = 1;
        let (plan, opening) = (Plan::from_queues(&level, &queues), Position::opening(level));
        println!("Prospects at the limits: {:.2?}", time(3, || plan.prospects(&opening)));
    }

    fn par_schedule(opening: &Position) -> Schedule {
        let Verdict::Solved(schedule) = solve(opening, Budget::default()) else {
            panic!("{} has no par", opening.level().title());
        };
        schedule
    }

    fn time_solve(position: &Position) -> Duration {
        time(3, || solve(position, Budget::default()))
    }

    /// The best of some tries, which leaves out the machine's other work.
    fn time<T>(tries: usize, work: impl Fn() -> T) -> Duration {
        let once = |_| {
            let began = Instant::now();
            black_box(work());
            began.elapsed()
        };
        (0..tries).map(once).fold(Duration::MAX, Duration::min)
    }

    fn summarise(heading: &str, timings: impl Iterator<Item = Timing>) {
        let mut timings: Vec<_> = timings.collect();
        timings.sort();
        let (count, Some((slowest, name))) = (timings.len(), timings.last()) else { return };
        let median = timings[count / 2].0;
        println!("{heading} ({count}): median {median:.2?}, slowest {slowest:.2?} ({name})");
    }
}
