//! What must hold after any presses at all, on every campaign level and some dailies.

use std::sync::Arc;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed, TestRunner};

use crate::campaign::{self, Entry};
use crate::game_core::daily::{Date, Dealer};
use crate::game_core::plan::{Bar, Nudge, Review};
use crate::game_core::solve::{self, Budget, Verdict};
use crate::game_core::{CardId, Level, Position, RecipeId, Tick, WorkstationId};
use crate::store::{Edit, Game, Intent, Seek};
use crate::testing::*;
use crate::text::reply;
use crate::view::coach::{Coach, NextMove};
use crate::view::timeline::chart::Chart;

/// Which control, and three numbers that say on what.
type Press = (u8, usize, usize, Tick);

fn press(game: &Game, (control, one, other, tick): Press) -> Intent {
    let level = game.level();
    let recipe = RecipeId::at(one % level.recipes().len());
    let (workstation, tick) =
        (WorkstationId::at(other % level.workstations()), tick % level.deadline());
    let bars = Chart::of(game).bars;
    let job = bars.get(one % bars.len().max(1)).and_then(|bar| bar.key);
    let way = [Nudge::Earlier, Nudge::Later, Nudge::Up, Nudge::Down][other % 4];
    match (control, job) {
        (0, _) => Edit::Put(recipe, Bar { workstation, start: tick }).into(),
        (1, Some(job)) => Edit::Shift(job, Bar { workstation, start: tick }).into(),
        (2, Some(job)) => Edit::Nudge(job, way).into(),
        (3, Some(job)) => Edit::Remove(job).into(),
        (4, _) => Intent::Select(job),
        (5 | 6, _) => Seek::Tick(tick).into(),
        (7, _) => Intent::Send(CardId::at(one % game.shown().cards().count())),
        (8, _) => Intent::LayOut(recipe),
        (9, _) => Intent::Start(Some(workstation)),
        (10, _) => Intent::Tick,
        (11, _) => Intent::Undo,
        (12, _) => Intent::Redo,
        _ => Edit::Add(recipe).into(),
    }
}

fn after_any_presses(cases: u32, check: fn(Game)) {
    let daily = |day| {
        let mut dealer = Dealer::daily(format!("2027-03-{day:02}").parse::<Date>().unwrap());
        std::iter::repeat_with(|| dealer.advance()).flatten().next().unwrap()
    };
    let levels = campaign::entries().map(Entry::level).chain((1..=7).map(daily));
    let presses = prop::collection::vec((0..18_u8, 0..60_usize, 0..12_usize, 0..15_u16), 0..20);
    for (level, seed) in levels.map(Arc::<Level>::new).zip(0..) {
        let config = Config {
            cases,
            rng_seed: RngSeed::Fixed(seed),
            failure_persistence: None,
            ..Config::default()
        };
        let outcome = TestRunner::new(config).run(&presses, |presses| {
            let mut game = Game::new(level.clone(), None, None);
            for each in presses {
                let intent = press(&game, each);
                send(&mut game, intent);
                reply::aside(&game);
            }
            check(game);
            Ok(())
        });
        outcome.unwrap_or_else(|error| panic!("{}: {error}", level.title()));
    }
}

#[test]
fn the_table_that_is_shown_is_the_table_that_playing_reaches() {
    after_any_presses(12, |mut looking| {
        let mut playing = looking.clone();
        send(&mut playing, Seek::Now);
        while playing.position().is_playing() {
            send(&mut playing, Intent::Tick);
            send(&mut looking, Seek::Tick(playing.position().tick()));
            assert_eq!(looking.shown(), playing.position());
        }
    });
}

#[test]
fn undoing_everything_leads_to_the_opening_and_a_reload_changes_nothing() {
    after_any_presses(12, |game| {
        let mut back = Game::new(game.position().shared_level(), None, Some(game.saved()));
        assert_eq!((back.position(), &back.forecast), (game.position(), &game.forecast));
        while back.can_undo() {
            send(&mut back, Intent::Undo);
        }
        let opening = Position::opening(game.position().shared_level());
        assert_eq!((back.position(), back.plan.is_empty()), (&opening, true));
    });
}

fn second_hint(game: &mut Game) -> NextMove {
    send(game, Intent::Hint);
    send(game, Intent::Hint);
    let outlook = Some(solve::solve(&game.position().cleared(), Budget::BROWSER));
    let mut review = Review::new(game.position(), &game.plan, Budget::BROWSER);
    let counsel = (!game.plan.is_empty())
        .then(|| std::iter::repeat_with(|| review.advance(solve::SLICE)).flatten().next().unwrap());
    let coach = Coach::new(game, None, outlook, counsel);
    if let Some(job) = coach.job_in_question(game) {
        send(game, Intent::PointOut(job));
    }
    coach.next.unwrap()
}

/// Does as a hint says with the controls that a player has, and never its offer.
fn obey(game: &mut Game, next: NextMove) {
    match next {
        NextMove::Start { workstation, cards, .. } => {
            let (extra, lacking) = game.position().changes_for(&cards, workstation);
            extra.into_iter().for_each(|card| drop(send(game, Intent::Put(card, None))));
            lacking
                .into_iter()
                .for_each(|card| drop(send(game, Intent::Put(card, Some(workstation)))));
            send(game, Intent::Start(Some(workstation)));
        }
        NextMove::Wait => drop(send(game, Intent::Tick)),
        NextMove::Edit(edit, _) => drop(send(game, edit)),
        NextMove::PlayPlan => {
            send(game, Intent::PlayPlan);
            play_out(game);
        }
    }
}

#[test]
fn obeying_each_hint_ends_in_the_best_win_that_is_left() {
    after_any_presses(4, |mut game| {
        let Verdict::Solved(best) = solve::solve(game.position(), Budget::BROWSER) else { return };
        for _ in 0..100 {
            if game.position().is_playing() {
                let next = second_hint(&mut game);
                obey(&mut game, next);
            }
        }
        assert_eq!((game.is_own_win(), game.position().tick()), (true, best.par()));
    });
}
