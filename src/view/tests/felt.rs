use std::sync::Arc;

use crate::campaign::{self, Entry};
use crate::game_core::daily::Date;
use crate::game_core::solve::{Budget, Verdict, solve};
use crate::game_core::{CardId, Level, Position, WorkstationId, nightly};
use crate::store::{Game, Intent};
use crate::testing::*;
use crate::view::felt::layout::{Layout, Needs, Pose, Rect};
use crate::view::felt::piles::table_places;
use crate::view::felt::spread::{Laid, spread};

/// The least that the felt has on a desktop, a phone and a phone held sideways.
const FELTS: [(f32, f32); 3] = [(818.0, 300.0), (370.0, 170.0), (420.0, 170.0)];

fn laid(game: &Game, layout: &Layout) -> Vec<Laid> {
    spread(game.shown(), &table_places(game.shown()), layout)
}

fn area(layout: &Layout, Pose { x, y, scale }: Pose) -> Rect {
    Rect { x, y, width: scale * layout.card_width, height: scale * layout.card_height }
}

fn holds(outer: Rect, inner: Rect) -> bool {
    let holds = |from: f32, length: f32, at: f32, part: f32| {
        from - 1.0 <= at && at + part <= from + length + 1.0
    };
    holds(outer.x, outer.width, inner.x, inner.width)
        && holds(outer.y, outer.height, inner.y, inner.height)
}

fn overlap(one: Rect, other: Rect) -> bool {
    let meet = |at: f32, length: f32, from: f32, part: f32| {
        at + 1.0 < from + part && from + 1.0 < at + length
    };
    meet(one.x, one.width, other.x, other.width) && meet(one.y, one.height, other.y, other.height)
}

#[test]
fn on_the_way_to_par_every_pile_has_a_place_of_its_own_and_cards_keep_their_size() {
    for level in campaign::entries().chain(campaign::summits()).map(Entry::level).map(Arc::new) {
        let opening = Position::opening(level.clone());
        let Verdict::Solved(par) = solve(&opening, Budget::BROWSER) else { panic!() };
        for (width, height) in FELTS {
            let (layout, title) =
                (Layout::new(Needs::of(&level, false), width, height), level.title());
            assert_eq!(layout.height, height, "{title} at {width}");
            let mut game = Game::new(level.clone(), None, None);
            for action in par.actions(&opening) {
                send(&mut game, action);
                assert!(
                    table_places(game.shown()).len() <= layout.place_count(),
                    "{title} at {width}"
                );
                let tops = laid(&game, &layout).into_iter().filter(|it| !it.pile.is_empty());
                let tops: Vec<_> = tops.map(|it| area(&layout, it.pose)).collect();
                for (index, &top) in tops.iter().enumerate() {
                    assert!(
                        holds(Rect { x: 0.0, y: 0.0, width, height }, top),
                        "{title} at {width}"
                    );
                    assert!(top.width.min(top.height) >= 24.0, "{title} at {width}: {top:?}");
                    assert!(
                        tops[..index].iter().all(|&other| !overlap(top, other)),
                        "{title} at {width}"
                    );
                }
            }
        }
    }
}

#[test]
fn the_cards_under_a_pile_cover_none_of_its_neighbours() {
    for level in campaign::entries().chain(campaign::summits()).map(Entry::level).map(Arc::new) {
        for (width, height) in FELTS {
            let layout = Layout::new(Needs::of(&level, false), width, height);
            let cards = laid(&Game::new(level.clone(), None, None), &layout);
            for (one, other) in cards.iter().flat_map(|one| cards.iter().map(move |it| (one, it))) {
                let overlaps = overlap(area(&layout, one.pose), area(&layout, other.pose));
                assert!(one.top == other.top || !overlaps, "{} at {width}", level.title());
            }
        }
    }
}

#[test]
fn a_card_keeps_its_place_while_others_come_and_go() {
    let layout = Layout::new(Needs::of(&level("first-light"), true), 818.0, 400.0);
    let jar = |script| laid(&played("first-light", script), &layout)[3].pose;
    assert_eq!([jar("Grow ."), jar("Grow . .")], [jar(""); 2]);
}

#[test]
fn only_the_top_of_a_pile_can_be_reached_and_one_card_leaves_it() {
    let (mut game, at) = (game("last-light"), CardId::at(8));
    let layout = Layout::new(Needs::of(game.level(), false), 818.0, 300.0);
    let jars =
        |game: &Game| laid(game, &layout)[8..].iter().map(|it| it.pile.len()).collect::<Vec<_>>();
    assert_eq!(jars(&game), [3, 0, 0]);
    send(&mut game, Intent::Send(at));
    assert_eq!(jars(&game), [1, 2, 0]);
}

#[test]
fn six_cards_fit_one_of_three_workstations_on_a_phone() {
    let layout = Layout::new(Needs::of(&level("two-wicks"), false), 370.0, 180.0);
    for index in 0..6 {
        let card = area(&layout, layout.in_stack(WorkstationId::at(2), index, 6));
        assert!(holds(layout.planks[2].whole, card) && card.width >= 24.0, "{card:?}");
    }
}

#[test]
fn a_table_too_full_for_its_felt_grows_and_its_cards_stay_legible() {
    let level = Level::read(include_bytes!("../../../tests/fixtures/too-hard.json")).unwrap();
    let layout = Layout::new(Needs::of(&level, false), 370.0, 150.0);
    let last = area(&layout, layout.on_table(layout.place_count() - 1));
    assert!(layout.height > 150.0 && last.y + last.height <= layout.height && last.width >= 40.0);
}

#[test]
fn a_nightlys_piles_fit_a_phone_all_the_way_to_par() {
    let (width, height) = FELTS[1];
    for day in 0..70 {
        let level =
            Arc::new(nightly::level(Date::new(2027, 1, 1).unwrap().plus_days(day).unwrap()));
        let (opening, needs) = (Position::opening(level.clone()), Needs::of(&level, false));
        let Verdict::Solved(par) = solve(&opening, Budget::BROWSER) else { panic!() };
        let mut game = Game::new(level.clone(), None, None);
        for action in par.actions(&opening) {
            send(&mut game, action);
            let places = needs.places.max(table_places(game.shown()).len());
            let layout = Layout::new(Needs { places, ..needs }, width, height);
            assert_eq!(layout.height, height, "{}", level.to_json());
        }
    }
}
