use uuid::Uuid;

use crate::game_core::{Action, CardId, Location, Standing, WorkstationId};
use crate::store::{Cue, Dispatch, Effect, Game, HintStage, Intent, Receipt};
use crate::testing::*;
use crate::view::felt::piles;

fn places(game: &Game) -> Vec<String> {
    let position = game.position();
    piles::table_places(position).iter().map(|pile| position.names_of(pile).join("+")).collect()
}

#[test]
fn a_tap_sends_a_card_there_and_back() {
    let mut game = game("first-light");
    assert_eq!(send(&mut game, Intent::Send(CardId::at(1))), "The Seed is at the workstation.");
    assert_eq!(send(&mut game, Intent::Send(CardId::at(1))), "The Seed is back on the table.");
}

#[test]
fn the_same_dispatch_twice_counts_once() {
    let mut game = game("first-light");
    let tick = Dispatch { id: Uuid::new_v4(), intent: Action::Tick.into() };
    game.reduce(tick.clone());
    game.reduce(tick);
    assert_eq!(
        (game.position().tick(), &game.receipts[..]),
        (1, &[Receipt::Applied, Receipt::Duplicate][..])
    );
}

#[test]
fn laying_out_swaps_the_stack_or_says_what_is_lacking() {
    let mut game = game("first-light");
    let (grow, lantern) = (recipe(&game, "Grow"), recipe(&game, "Lantern"));
    send(&mut game, Intent::Send(CardId::at(3)));
    assert_eq!(send(&mut game, Intent::LayOut(lantern)), "Lantern still needs a Flower.");
    let reply = "The Gardener, Seed and Water are at the workstation. Grow is ready.";
    assert_eq!(send(&mut game, Intent::LayOut(grow)), reply);
    assert_eq!(places(&game), ["", "", "", "Jar"]);
}

#[test]
fn laying_out_takes_the_oldest_copy() {
    let level = br#"{"format": 1, "title": "T", "table": ["Well", "Dew"], "goal": ["Tea"], "deadline": 5, "cards": [{"name": "Dew", "lasts": 3}],
        "recipes": [{"name": "Draw", "releases": ["Well"], "creates": ["Dew"], "ticks": 1}, {"name": "Brew", "consumes": ["Dew"], "creates": ["Tea"], "ticks": 1}]}"#;
    let mut game = Game::new(crate::game_core::Level::read(level).unwrap().into(), None, None);
    play(&mut game, "Draw .");
    assert_eq!(places(&game), ["Well", "Dew", "Dew"]);
    send(&mut game, Intent::Send(CardId::at(2)));
    play(&mut game, "Brew");
    assert_eq!(
        game.position().card(CardId::at(1)).location(),
        Location::Reserved(WorkstationId::at(0))
    );
}

#[test]
fn the_target_moves_on_to_the_next_idle_workstation() {
    let mut game = played("two-wicks", "Scrape");
    assert_eq!(game.target().number(), 2);
    assert_eq!(
        send(&mut game, Intent::Aim(WorkstationId::at(2))),
        "Cards now go to workstation 3."
    );
    play(&mut game, "Twist");
    assert_eq!(game.target().number(), 2);
}

#[test]
fn cards_keep_their_places_and_a_new_one_takes_a_spent_ones() {
    assert_eq!(places(&played("first-light", "Grow .")), ["", "", "", "Jar"]);
    assert_eq!(places(&played("first-light", "Grow . .")), ["Gardener", "Flower", "", "Jar"]);
    assert!(places(&game("two-wicks")).contains(&"Reed+Reed".to_owned()));
}

#[test]
fn a_hint_lasts_while_its_stack_is_built_and_no_longer() {
    let mut game = game("first-light");
    send(&mut game, Intent::Hint);
    send(&mut game, Intent::Hint);
    send(&mut game, Intent::Send(CardId::at(0)));
    assert_eq!(game.hint, Some(HintStage::NextMove));
    play(&mut game, "Grow");
    assert_eq!((game.hint, game.result.hints > 0), (None, true));
}

#[test]
fn a_saved_game_comes_back_with_its_undo_and_redo() {
    let mut game = played("first-light", ON_TIME);
    send(&mut game, Action::Undo);
    let mut back = Game::new(game.position().shared_level(), None, Some(game.saved()));
    assert_eq!(back.position(), game.position());
    send(&mut back, Action::Redo);
    assert_eq!(back.position().standing(), Standing::Won);
}

#[test]
fn a_hint_after_the_end_is_refused_and_not_counted() {
    let mut game = played("first-light", ON_TIME);
    send(&mut game, Intent::Hint);
    assert_eq!((game.hint, game.hints, game.result.hints > 0), (None, 0, false));
}

#[test]
fn the_reducer_says_what_happened() {
    let mut game = played("first-light", "Grow . . Lantern");
    assert_eq!(effects(&mut game, Intent::LearnPar(3)), []);
    assert_eq!(effects(&mut game, Intent::Hint), [Effect::HintSeen]);
    assert_eq!(
        effects(&mut game, Intent::Tick),
        [
            Effect::Changed,
            Effect::Replied,
            Effect::Won,
            Effect::ParKnown(3),
            Effect::Ended,
            Effect::Sound(Cue::Win)
        ]
    );
    assert_eq!(effects(&mut game, Intent::Restart), [Effect::Changed]);
}

#[test]
fn the_line_leaves_out_what_was_refused_undone_or_rewound() {
    let mut game = played("first-light", LATE);
    send(&mut game, Action::Reset);
    play(&mut game, "Grow . . .");
    send(&mut game, Action::Rewind { tick: 2 });
    send(&mut game, Intent::Start(None));
    send(&mut game, Intent::Tick);
    send(&mut game, Intent::Undo);
    play(&mut game, "Lantern .");
    let line: Vec<_> = game.run.line().iter().map(|event| event.action().name()).collect();
    assert_eq!(line, ["place", "start", "tick", "tick", "place", "start", "tick"]);
}
