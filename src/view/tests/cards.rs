use crate::campaign;
use crate::game_core::{CardId, WorkstationId};
use crate::store::{Game, Intent, Seek};
use crate::testing::*;
use crate::view::book::{Readiness, RecipeRow, Role, chains, chains_to_come};
use crate::view::coach::Coach;
use crate::view::controls::{Caution, Lead};
use crate::view::felt::card::{CardFace, spent};
use crate::view::felt::workstation::{Activity, Bench};
use crate::view::goal::planned_goal;
use crate::view::shore::Shore;

fn face(game: &Game, card: CardId) -> CardFace {
    CardFace::of(game, &Coach::default(), card, &[card]).unwrap()
}

#[test]
fn only_first_light_labels_a_cards_place_and_mark() {
    let (first, later) = (game("first-light"), game("side-by-side"));
    let labels = |game: &Game| {
        let face = face(game, CardId::at(0));
        (face.mark(game.level()), face.footer(), face.label(game.level()))
    };
    let name = "Gardener, on the table".to_owned();
    assert_eq!(
        labels(&first),
        (Some("G".to_owned()), Some("On the table".to_owned()), name.clone())
    );
    assert_eq!(labels(&later), (None, None, name));
}

#[test]
fn only_first_light_speaks_in_the_rules_terms() {
    let words = |id| {
        let game = played(id, "Grow . .");
        (face(&game, CardId::at(0)).ribbon_words(), spent(&game).remove(0))
    };
    assert_eq!(words("first-light"), (Some("Released".to_owned()), "Seed consumed".to_owned()));
    assert_eq!(words("side-by-side"), (Some("Back".to_owned()), "Seed used up".to_owned()));
}

#[test]
fn a_card_that_turns_says_when_and_into_what_at_the_playhead() {
    let mut game = planned("after-midnight", "Plant");
    send(&mut game, Seek::Later);
    let bud = game.shown().cards().last().unwrap().0;
    assert_eq!(
        face(&game, bud).label(game.level()),
        "Bud, on the table, 2 ticks left, then Flower"
    );
}

#[test]
fn a_selected_job_marks_its_cards() {
    let mut game = planned("side-by-side", "Grow Mend Lantern");
    let lantern = job(&game, "Lantern");
    send(&mut game, Intent::Select(Some(lantern)));
    let cards = game.shown().cards().map(|(id, _)| id);
    let wanted: Vec<_> = cards.filter(|&card| face(&game, card).is_wanted).collect();
    assert_eq!(game.shown().names_of(&wanted), ["Flower", "Jar"]);
}

#[test]
fn each_medal_has_the_tick_on_which_the_plan_makes_it() {
    let game = planned("the-harbour-bar", "Paddle Fill Crush Rushlight Launch");
    let due: Vec<_> = planned_goal(&game).iter().map(|part| part.due).collect();
    assert_eq!(due, [Some(14), Some(8)]);
}

#[test]
fn the_book_leaves_the_opening_tables_turnings_to_their_bands() {
    assert_eq!(
        ["the-harbour-bar", "after-midnight"].map(|id| chains_to_come(&level(id)).len()),
        [0, 1]
    );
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
    let [grow, lantern] = ["Grow", "Lantern"].map(|name| recipe(&game, name));
    let row = |id| RecipeRow::of(game.level(), id);
    let tiles = row(grow).stack.into_iter().chain(row(lantern).products);
    let roles: Vec<_> = tiles.map(|tile| tile.role).collect();
    assert_eq!(roles, [Role::Released, Role::Consumed, Role::Consumed, Role::Goal]);
    let words = |id| Readiness::of(game.position(), id).words(game.level()).unwrap();
    assert_eq!([grow, lantern].map(words), ["Ready to start.", "Lacks Flower."]);
}

#[test]
fn a_workstation_shows_what_is_due_and_its_start_names_it() {
    let mut game = planned("side-by-side", "Grow");
    send(&mut game, Seek::Now);
    let bench = Bench::of(&game, &Coach::default(), Lead::PlayPlan, WorkstationId::at(0));
    let Activity::Due(cards) = &bench.activity else { panic!("{bench:?}") };
    assert_eq!((bench.ready.as_deref(), cards.len(), bench.leads), (Some("Grow"), 3, false));
}

#[test]
fn one_control_leads() {
    let lead = |game: &Game| Lead::of(game, &Coach::default());
    let mut by_hand = game("side-by-side");
    assert_eq!(lead(&by_hand), Lead::Elsewhere);
    let grow = recipe(&by_hand, "Grow");
    send(&mut by_hand, Intent::LayOut(grow));
    assert_eq!(lead(&by_hand), Lead::Start(WorkstationId::at(0)));
    send(&mut by_hand, Intent::Start(None));
    assert_eq!(lead(&by_hand), Lead::Tick);
    assert_eq!(lead(&planned("side-by-side", "Grow")), Lead::PlayPlan);
}

#[test]
fn tick_is_preceded_by_what_is_unstarted_and_what_will_fade() {
    let mut game = played("while-it-glows", ".");
    let grow = recipe(&game, "Grow");
    send(&mut game, Intent::LayOut(grow));
    let before = Caution::of(&game);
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
