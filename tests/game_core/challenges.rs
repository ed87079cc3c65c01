//! Challenges: a run at the end of an address.

use std::fs;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use beacon_table::game_core::challenge::{self, ChallengeError};
use beacon_table::game_core::solve::{self, Budget, Verdict};
use beacon_table::game_core::{Action, Level, Run, Tick, link};

use crate::play::*;

/// First Light on tick 3, made with zlib. Codes like it must always open.
const PINNED: &str = "1i46ONtQx1DHSMY6N1YkGIiDXVMckNjYWAA6f8b3e88";

fn tick_of(code: &str) -> Result<Tick, ChallengeError> {
    challenge::replay(code, level(&first_light_json())).map(|position| position.tick())
}

fn packed(json: &str) -> String {
    let deflated = miniz_oxide::deflate::compress_to_vec(json.as_bytes(), 6);
    format!("1{}{:08x}", URL_SAFE_NO_PAD.encode(deflated), crc32fast::hash(json.as_bytes()))
}

#[track_caller]
fn assert_travels(run: &Run) {
    let level = run.position().level();
    let address = link::write(level) + &challenge::write(run).unwrap();
    let code = challenge::code_in(&address).unwrap();
    let won = challenge::replay(&code, link::read(&address).unwrap()).unwrap();
    assert_eq!(won.tick(), run.position().tick(), "{}", level.title());
    assert!(won.jobs().eq(run.position().jobs()), "{}", level.title());
}

#[test]
fn a_par_run_of_every_campaign_level_arrives_as_it_was_played() {
    let files = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/static/levels")).unwrap();
    for file in files {
        let mut run = Run::new(Level::read(&fs::read(file.unwrap().path()).unwrap()).unwrap());
        let Verdict::Solved(schedule) = solve::solve(run.position(), Budget::default()) else {
            panic!("a campaign level can be won");
        };
        let actions = schedule.actions(run.position());
        play(&mut run, actions);
        assert_travels(&run);
    }
}

#[test]
fn starts_keep_their_order_and_idle_stacks_are_left_out() {
    let mut run = dew_garden();
    play(&mut run, [place(&[2], 1), Action::Tick, take(&[2])]);
    play(&mut run, [place(&[4], 2), start(2), place(&[3], 1), start(1), Action::Tick]);
    assert_travels(&run);
}

#[test]
fn only_the_winning_line_is_sent() {
    let (mut straight, mut winding) = (first_light(), first_light());
    play(&mut winding, [Action::Tick, place(&[1], 1), Action::Undo, Action::Reset]);
    assert_eq!(challenge::write(&winding), None);
    play(&mut straight, on_time());
    play(&mut winding, on_time());
    assert_eq!(challenge::write(&winding), challenge::write(&straight));
    assert_travels(&winding);
}

#[test]
fn a_challenge_is_found_however_it_was_passed_on() {
    let sent = format!("#/level/first-light?beat={PINNED}");
    let (head, tail) = sent.split_at(35);
    for text in [
        format!("(see https://example.org/?beat=no{sent})."),
        format!("{sent}&utm_source=y"),
        format!("{sent}?fbclid=x"),
        sent.replace('?', "?fbclid=x&"),
        sent.replace('?', "%3F").replace('=', "%3D"),
        format!("> {head}\n> {tail}"),
    ] {
        assert_eq!(challenge::code_in(&text).map(|code| tick_of(&code)), Some(Ok(3)), "{text}");
        assert_eq!(link::clean(&text), "#/level/first-light");
    }
    assert_eq!(challenge::code_in("https://example.org/?beat=1#/levels?upbeat=1"), None);
}

#[test]
fn a_code_that_cannot_be_read_names_the_cause() {
    for length in 0..PINNED.len() {
        assert_eq!(tick_of(&PINNED[..length]), Err(ChallengeError::Damaged), "{length}");
    }
    assert_eq!(tick_of(&packed(r#"{"tick": 1}"#)), Err(ChallengeError::Damaged));
    assert_eq!(tick_of(&PINNED.replacen('1', "2", 1)), Err(ChallengeError::Newer));
    let oversized = " ".repeat(challenge::MAX_BYTES + 1);
    assert_eq!(tick_of(&packed(&oversized)), Err(ChallengeError::TooLarge));
}

#[test]
fn only_moves_that_win_are_believed() {
    assert_eq!(tick_of(&packed("[[[1,1,2,3]],[],[[1,5,4]]]")), Ok(3));
    for moves in [
        "[]",
        "[[[]]]",
        "[[[1,5,4]]]",
        "[[[-9,1,2,3]]]",
        "[[[1,1,2,3]],[]]",
        "[[[1,1,2,3]],[[1,5,4]]]",
        "[[[1,1,2,3]],[],[[1,5,4]],[]]",
    ] {
        assert_eq!(tick_of(&packed(moves)), Err(ChallengeError::DoesNotWin), "{moves}");
    }
}
