use std::path::Path;

use uuid::Uuid;

use super::{Finding, Misstep, TurningPointSearch};
use crate::game_core::solve::{Budget, SLICE, Verdict, solve};
use crate::game_core::{Action, Event, Level, Position, RecipeId, Run, Tick, WorkstationId};

fn open(path: impl AsRef<Path>) -> Run {
    Run::new(Level::read(&std::fs::read(path).unwrap()).unwrap())
}

fn play(run: &mut Run, actions: impl IntoIterator<Item = Action>) {
    for action in actions {
        assert_eq!(run.apply(Event::new(Uuid::new_v4(), action)).name(), "applied");
    }
}

/// The moves that start a recipe at the first idle workstation, if it can start.
fn starting(position: &Position, recipe: RecipeId) -> Option<Vec<Action>> {
    let at = position.idle_from(WorkstationId::at(0))?;
    Some(position.clone().start_with(&position.cards_for(recipe, at)?, at))
}

/// Plays a script such as `Grow . . Lantern .`, in which a dot is a tick.
fn played(id: &str, script: &str) -> Run {
    let mut run = open(format!("static/levels/{id}.json"));
    for word in script.split(' ') {
        let recipe = run.position().level().recipes().find(|(_, recipe)| recipe.name() == word);
        let actions = match word {
            "." => vec![Action::Tick],
            _ => starting(run.position(), recipe.unwrap().0).unwrap(),
        };
        play(&mut run, actions);
    }
    run
}

fn search(run: &Run, target: Tick, budget: Budget) -> Finding {
    let mut search = TurningPointSearch::new(run.clone(), target, budget);
    std::iter::repeat_with(|| search.advance(SLICE)).flatten().next().unwrap()
}

fn earliest_win(position: &Position) -> Option<Tick> {
    match solve(position, Budget::BROWSER) {
        Verdict::Solved(schedule) => Some(schedule.par()),
        _ => None,
    }
}

/// Goes back to just before the turning point, and gives what went wrong there.
fn turn_back(run: &mut Run, target: Tick) -> (Tick, Misstep) {
    let Finding::TurningPoint { tick, fault, way_back } = search(run, target, Budget::BROWSER)
    else {
        panic!("no turning point")
    };
    play(run, way_back);
    assert_eq!(run.position().tick(), tick);
    (tick, fault)
}

#[test]
fn the_late_schedule_turns_on_its_first_tick() {
    let mut run = played("first-light", ". Grow . .");
    assert_eq!(turn_back(&mut run, 3), (0, Misstep::NothingStarted));
    assert_eq!(run.position(), &Position::opening(run.position().shared_level()));
}

#[test]
fn a_tick_with_work_left_unstarted_blames_the_idle_workstation() {
    let mut run = played("side-by-side", "Grow . Mend . . .");
    assert_eq!(turn_back(&mut run, 4), (0, Misstep::WorkstationIdle));
}

#[test]
fn the_way_back_keeps_the_good_starts_of_the_same_tick() {
    let mut run = played("whose-wick", "Scrape Fill . . Strip . . Dip . .");
    let (0, Misstep::Started(fault)) = turn_back(&mut run, 5) else { panic!("no start is blamed") };
    let name = |recipe| run.position().level().recipe(recipe).name();
    assert_eq!((name(fault.recipe()), fault.started()), ("Fill", 0));
    let running: Vec<_> = run.position().running().map(|job| name(job.recipe())).collect();
    assert_eq!(running, ["Scrape"]);
}

#[test]
fn a_budget_that_ends_blames_nothing() {
    let run = played("last-light", ". . . .");
    assert_eq!(search(&run, 11, Budget::new(0, 1 << 20)), Finding::Unknown);
}

/// Greedy play that idles on one tick, on every level: the way back must lead to the last
/// position of that line from which par could be had.
#[test]
fn the_way_back_leads_to_the_last_position_with_par_in_reach() {
    let paths = std::fs::read_dir("static/levels").unwrap().map(|entry| entry.unwrap().path());
    for (path, idle) in paths.flat_map(|path| (0..3).map(move |idle| (path.clone(), idle))) {
        let mut run = open(&path);
        let par = earliest_win(run.position());
        let mut line = vec![run.position().clone()];
        while run.position().is_playing() {
            let position = run.position();
            let start = position.level().recipes().find_map(|(id, _)| starting(position, id));
            let actions = start.filter(|_| position.tick() != idle).unwrap_or(vec![Action::Tick]);
            play(&mut run, actions);
            line.push(run.position().clone());
        }
        if earliest_win(run.position()) != par {
            turn_back(&mut run, par.unwrap());
            let last_hope = line.iter().rfind(|position| earliest_win(position) == par);
            assert_eq!(Some(run.position()), last_hope, "{path:?}");
        }
    }
}
