use crate::campaign;
use crate::game_core::solve::{Budget, SLICE, Verdict, solve};
use crate::game_core::turning_point::{Finding, TurningPointSearch};
use crate::game_core::{Action, Position, Tick};
use crate::store::{Game, Intent};
use crate::testing::*;

fn search(game: &Game, target: Tick, budget: Budget) -> Finding {
    let mut search = TurningPointSearch::new(game.run.clone(), target, budget);
    std::iter::repeat_with(|| search.advance(SLICE)).flatten().next().unwrap()
}

fn earliest_win(position: &Position) -> Option<Tick> {
    match solve(position, Budget::BROWSER) {
        Verdict::Solved(schedule) => Some(schedule.par()),
        _ => None,
    }
}

/// Goes back to just before the turning point, and gives its story.
fn turn_back(game: &mut Game, target: Tick) -> String {
    let Finding::TurningPoint { story, way_back } = search(game, target, Budget::BROWSER) else {
        panic!("no turning point")
    };
    send(game, Intent::Play(way_back));
    story
}

#[test]
fn the_late_schedule_turns_on_its_first_tick() {
    let mut game = played("first-light", LATE);
    assert_eq!(turn_back(&mut game, 3), "Tick 1 passed with nothing started.");
    assert_eq!(game.position(), &Position::opening(game.position().shared_level()));
}

#[test]
fn the_way_back_keeps_the_good_starts_of_the_same_tick() {
    let mut game = played("whose-wick", "Scrape Fill . . Strip . . Dip . .");
    assert_eq!(turn_back(&mut game, 5), "Fill was started before tick 1.");
    let running: Vec<_> =
        game.position().running().map(|job| game.level().recipe(job.recipe()).name()).collect();
    assert_eq!(running, ["Scrape"]);
}

#[test]
fn a_budget_that_ends_blames_nothing() {
    assert_eq!(
        search(&played("last-light", ". . . ."), 11, Budget::new(0, 1 << 20)),
        Finding::Unknown
    );
}

/// Greedy play that idles on one tick, on every level: the way back must lead to the last
/// position of that line from which par could be had.
#[test]
fn the_way_back_leads_to_the_last_position_with_par_in_reach() {
    for (entry, idle) in campaign::entries().flat_map(|entry| (0..3).map(move |idle| (entry, idle)))
    {
        let mut game = game(entry.id);
        let par = earliest_win(game.position());
        let mut line = vec![game.position().clone()];
        while game.position().is_playing() {
            let (position, target) = (game.position(), game.target);
            let can_start = |&id: &_| {
                position.obstacle_at(target).is_none() && position.cards_for(id, target).is_some()
            };
            let startable = game.level().recipes().map(|(id, _)| id).find(can_start);
            match startable.filter(|_| position.tick() != idle) {
                Some(recipe) => [Intent::LayOut(recipe), Intent::Start]
                    .into_iter()
                    .for_each(|intent| drop(send(&mut game, intent))),
                None => drop(send(&mut game, Action::Tick)),
            }
            line.push(game.position().clone());
        }
        if earliest_win(game.position()) != par {
            turn_back(&mut game, par.unwrap());
            assert_eq!(
                Some(game.position()),
                line.iter().rfind(|position| earliest_win(position) == par),
                "{}",
                entry.id
            );
        }
    }
}
