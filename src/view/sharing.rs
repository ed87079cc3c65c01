//! What a player tells a friend about a win.

use crate::address::Address;
use crate::game_core::daily::Date;
use crate::game_core::solve::Verdict;
use crate::game_core::{Run, Standing, Tick, challenge, link};
use crate::save::{LevelResult, Save, Slot};
use crate::store::Game;
use crate::text::levels;
use crate::text::sharing::Story;

/// All that the player has achieved on a level. For one that is kept nowhere, that is this visit.
pub fn result(game: &Game, slot: Option<Slot>, save: &Save) -> LevelResult {
    let mut result = slot.map_or_else(|| (*game.result).clone(), |slot| save.result(slot));
    // The table may stand won by a run whose result was damaged or never came here.
    if game.is_own_win() {
        result.win(game.winning_line());
    }
    result
}

/// A nightly has its story once the tries are finished, whatever is on the table.
pub fn can_share(game: &Game) -> bool {
    game.tries().map_or_else(|| game.is_own_win(), |tries| tries.finish().is_some())
}

/// Whether a par schedule would tell the player anything. The solver may not have answered yet.
pub fn can_be_spoiled(result: &LevelResult, par: Option<&Verdict>) -> bool {
    match par {
        Some(Verdict::Solved(par)) => result.best().is_none_or(|best| best.tick > par.par()),
        Some(Verdict::Impossible | Verdict::Unknown) => false,
        None => true,
    }
}

/// The best win, if its moves are known.
pub fn best_run(game: &Game, result: &LevelResult) -> Option<Run> {
    let line = result.line.as_ref().filter(|line| line.level == game.level().fingerprint())?;
    let run = Run::replay(game.position().shared_level(), line.moves.actions());
    (run.position().standing() == Standing::Won && run.position().tick() == result.best()?.tick)
        .then_some(run)
}

pub fn story(
    game: &Game,
    slot: Option<Slot>,
    save: &Save,
    par: Option<Tick>,
    today: Option<Date>,
) -> Story {
    let result = result(game, slot, save);
    let hints = result.best().map(|best| best.hints).filter(|&hints| hints > 0 || slot.is_some());
    let (title, date) = (levels::title(game.level()), slot.and_then(Slot::date));
    let streak = date.and(today).map_or(0, |today| save.days().streak(today));
    match game.tries().cloned() {
        None => {
            let ticks = result.wins.iter().map(|win| win.0).collect();
            Story { title, date, ticks, par, hints, streak, tries: None }
        }
        tries => Story { title, date, streak, tries, ..Story::default() },
    }
}

/// The fragment that opens the level for anyone, on any day, with a run as its challenge.
pub fn fragment(game: &Game, slot: Option<Slot>, run: Option<&Run>) -> String {
    let address = match slot {
        Some(Slot::Campaign(id)) => Address::Level(id.to_owned()),
        Some(Slot::Daily(date)) => Address::Daily(date.to_string()),
        Some(Slot::Nightly(date)) => Address::Nightly(date.to_string()),
        Some(Slot::PracticeNight(night, seed)) => Address::PracticeNight(night, seed),
        Some(Slot::Wish(..) | Slot::Shared(_)) | None => Address::Shared(link::write(game.level())),
    };
    format!("{address}{}", run.and_then(challenge::write).unwrap_or_default())
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests {
    use super::*;
    use crate::game_core::Action;
    use crate::game_core::nightly::{Tries, Try};
    use crate::store::{Intent, Secret};
    use crate::testing::{ON_TIME, game, keep, planned, play, play_out, played, record_win, send};
    use crate::text::sharing::{captions, message, picture_name};

    #[test]
    fn a_dailys_story_has_its_journey_hints_and_streak() {
        let (save, date) = (Save::open(None, 0), "2027-01-05".parse().unwrap());
        let slot = Slot::Daily(date);
        for tick in [5, 4, 5, 3] {
            record_win(&save, slot, tick);
            if tick == 5 {
                save.change_result(slot, LevelResult::note_hint);
            }
        }
        save.change_result(slot, |result| result.timely = true);
        let game = played("first-light", ON_TIME);
        assert_eq!(
            message(&story(&game, Some(slot), &save, Some(3), Some(date)), "link"),
            "Beacon Table, Tuesday 5 January 2027: 5 → 4 → 3, par, with 2 hints. Streak: 1 day.\nlink"
        );
    }

    /// Wins One Gardener, after some idle ticks.
    fn win_after(game: &mut Game, idle: &str) {
        send(game, Action::Reset);
        play(game, idle);
        let jobs = planned("one-gardener", "Grow Scrape Dip Lantern").attempt().plan;
        game.plan = jobs.plan(game.level());
        send(game, Intent::Tick);
        send(game, Intent::PlayPlan);
        play_out(game);
        assert!(game.is_own_win());
    }

    #[test]
    fn a_play_test_tells_this_visit_and_claims_nothing_of_hints() {
        let (mut game, save) = (game("one-gardener"), Save::open(None, 0));
        win_after(&mut game, ".");
        let late = game.position().tick();
        let told = |game: &Game, par| message(&story(game, None, &save, par, None), "link");
        assert_eq!(
            told(&game, Some(late - 1)),
            format!("Beacon Table, One Gardener: tick {late}, 1 over par.\nlink")
        );
        win_after(&mut game, "");
        assert_eq!(
            told(&game, None),
            format!("Beacon Table, One Gardener: {late} → {}.\nlink", late - 1)
        );
        let best = told(&game, None);
        win_after(&mut game, ".");
        assert_eq!(told(&game, None), best);
        let run = best_run(&game, &result(&game, None, &save));
        assert_eq!(run.unwrap().position().tick(), late - 1);
    }

    #[test]
    fn after_a_slower_replay_the_message_and_the_link_both_tell_the_best() {
        let (mut game, save, slot) = (game("one-gardener"), Save::open(None, 0), Slot::Shared(1));
        win_after(&mut game, "");
        let best = game.position().tick();
        keep(&save, slot, &game);
        save.change_result(slot, |result| result.win(game.winning_line()));
        win_after(&mut game, ".");
        assert_eq!(story(&game, Some(slot), &save, None, None).ticks, [best]);
        let run = best_run(&game, &result(&game, Some(slot), &save));
        let code = challenge::code_in(&fragment(&game, Some(slot), run.as_ref())).unwrap();
        assert_eq!(challenge::replay(&code, game.level().clone()).unwrap().tick(), best);
    }

    #[test]
    fn a_right_to_left_title_keeps_its_punctuation_and_leaves_the_ticks_in_order() {
        let told = story(&played("first-light", ON_TIME), None, &Save::open(None, 0), None, None);
        assert_eq!(
            message(&Story { title: "אור ראשון!".into(), ticks: vec![4, 3], ..told }, "link"),
            "Beacon Table, \u{2068}אור ראשון!\u{2069}: 4 → 3.\nlink"
        );
    }

    #[test]
    fn a_challenge_has_its_levels_own_address() {
        let game = played("first-light", ON_TIME);
        for slot in [Some(Slot::Campaign("first-light")), Some(Slot::Daily(Date::FIRST)), None] {
            let [plain, sent] = [None, Some(&*game.run)].map(|run| fragment(&game, slot, run));
            assert_eq!(Address::parse(&sent).to_string(), plain);
            let code = challenge::code_in(&sent).unwrap();
            assert_eq!(challenge::replay(&code, game.level().clone()).unwrap().tick(), 3);
        }
    }

    #[test]
    fn a_night_is_told_in_one_line_with_a_mark_for_each_try_and_no_tick() {
        let (save, date) = (Save::open(None, 0), "2027-01-01".parse().unwrap());
        let (late, slot) = (Try::Late(4), Some(Slot::Nightly(date)));
        for (wins, told) in [
            (&[Try::Par][..], "🌟 par on the first try"),
            (&[late, late, Try::Par], "🕯️🕯️🌟 par on the third try"),
            (&[late, late, late], "🕯️🕯️🕯️ three wins, and none at par"),
            (&[late], "🕯️ gave up after the first try"),
            (&[], "gave up without a try"),
        ] {
            let mut tries = Tries::default();
            wins.iter().for_each(|&it| tries.spend(it));
            tries.give_up();
            let game = played("first-light", ON_TIME).keeping(Some(Secret::new(3, tries)));
            let story = story(&game, slot, &save, Some(3), Some(date));
            assert_eq!(
                message(&story, &fragment(&game, slot, None)),
                format!("Beacon Table, night 731: {told}. #/nightly/2027-01-01")
            );
            let [_, result, small_print] = captions(&story);
            assert!(
                ![result, small_print, picture_name(&story)].concat().contains(char::is_numeric)
            );
        }
    }
}
