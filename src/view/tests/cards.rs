use crate::campaign;
use crate::game_core::{CardId, WorkstationId};
use crate::store::Intent;
use crate::testing::*;
use crate::view::book::{RecipeRow, Role, chains};
use crate::view::card::CardFace;
use crate::view::coach::Coach;
use crate::view::controls::BeforeTick;
use crate::view::shore::Shore;
use crate::view::workstation::{Activity, Bench};

#[test]
fn only_first_light_labels_a_cards_place_and_mark() {
    let face = |id| CardFace::of(&game(id), &Coach::default(), &[CardId::at(0)]).unwrap();
    let (first, later) = (face("first-light"), face("side-by-side"));
    assert_eq!((first.mark.as_deref(), first.footer), (Some("G"), Some("On the table")));
    assert_eq!(
        (later.mark, later.footer, later.label.as_str()),
        (None, None, "Gardener, on the table")
    );
}

#[test]
fn a_card_that_turns_says_when_and_into_what() {
    let game = played("after-midnight", "Plant . .");
    let bud = game.position().cards().last().unwrap().0;
    let face = CardFace::of(&game, &Coach::default(), &[bud]).unwrap();
    assert_eq!(face.label, "Bud, on the table, 2 ticks left, then Flower");
    assert!(face.clock.is_some_and(|clock| clock.left == 2 && clock.becomes.is_some()));
}

#[test]
fn the_book_tells_every_turning_of_every_level_once() {
    for level in campaign::entries().map(campaign::Entry::level) {
        let turning = level.kinds().filter(|(_, kind)| kind.becomes().is_some()).count();
        let told: usize = chains(&level).iter().map(|chain| chain.stages.len() - 1).sum();
        assert_eq!(told, turning, "{}", level.title());
    }
}

#[test]
fn a_recipe_shows_each_cards_role_and_what_it_lacks() {
    let game = game("first-light");
    let row = |name| RecipeRow::of(game.position(), recipe(&game, name));
    let (grow, lantern) = (row("Grow"), row("Lantern"));
    let roles: Vec<_> = grow.stack.iter().chain(&lantern.products).map(|tile| tile.role).collect();
    assert_eq!(roles, [Role::Released, Role::Consumed, Role::Consumed, Role::Goal]);
    let lacking: Vec<_> =
        lantern.stack.iter().filter(|it| it.is_lacking).map(|it| &it.name).collect();
    assert_eq!(
        (grow.is_ready, lantern.is_ready, lacking),
        (true, false, vec![&"Flower".to_owned()])
    );
}

#[test]
fn a_workstation_shows_what_tick_will_start() {
    let bench =
        Bench::of(&planned("side-by-side", "Grow"), &Coach::default(), WorkstationId::at(0));
    let Activity::Due { caption, cards } = bench.activity else { panic!("{bench:?}") };
    assert_eq!((caption.as_str(), cards.len()), ("Tick starts Grow", 3));
}

#[test]
fn tick_is_preceded_by_what_is_unstarted_and_what_will_fade() {
    let mut game = played("while-it-glows", ".");
    let grow = recipe(&game, "Grow");
    send(&mut game, Intent::LayOut(grow));
    let before = BeforeTick::of(&game, &Coach::default());
    assert_eq!(before.not_started.unwrap(), "Grow is not started.");
    assert_eq!(before.wilting, "The Ember will go out on this tick.");
}

#[test]
fn every_level_has_its_own_lamp_in_its_chapters_scene() {
    let mut lamps = Vec::new();
    for (act, chapters) in campaign::ACTS.iter().map(|act| act.chapters).enumerate() {
        for (scene, chapter) in chapters.iter().enumerate() {
            for shore in chapter.levels.iter().map(Shore::of) {
                assert_eq!((shore.act, shore.scene), (act, scene));
                assert!(!lamps.contains(&(act, scene, shore.spot())));
                lamps.push((act, scene, shore.spot()));
            }
        }
    }
}
