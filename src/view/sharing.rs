//! What a player tells a friend about a win.

use crate::address::Address;
use crate::game_core::daily::Date;
use crate::game_core::{Tick, challenge, link};
use crate::save::{Journey, Save, Slot};
use crate::store::Game;
use crate::text::sharing::Story;

/// `visit` is this visit's wins, for a level whose wins the save does not keep.
pub fn story(
    game: &Game,
    slot: Option<&Slot>,
    save: &Save,
    visit: &[Tick],
    par: Option<Tick>,
    today: Option<Date>,
) -> Story {
    let kept = slot.map(|slot| save.journey(slot)).filter(|journey| !journey.ticks.is_empty());
    let (mut ticks, hints) = match kept {
        Some(Journey { ticks, hints }) => (ticks, Some(hints)),
        None => (visit.to_vec(), game.helped.then_some(game.hints.max(1))),
    };
    extend(&mut ticks, game.position().tick());
    let date = match slot {
        Some(&Slot::Daily(date)) => Some(date),
        _ => None,
    };
    let streak = date.and(today).map_or(0, |today| save.streak(today));
    Story { title: game.level().title().to_owned(), date, ticks, par, hints, streak }
}

/// Adds a win to a journey, if it is the best so far.
pub fn extend(ticks: &mut Vec<Tick>, win: Tick) {
    if ticks.last().is_none_or(|&best| win < best) {
        ticks.push(win);
    }
}

/// The fragment that opens the level for anyone, on any day.
pub fn fragment(game: &Game, slot: Option<&Slot>, with_run: bool) -> String {
    let address = match slot {
        Some(&Slot::Campaign(id)) => Address::Level(id.to_owned()),
        Some(Slot::Daily(date)) => Address::Daily(date.to_string()),
        Some(Slot::Shared(_)) | None => Address::Shared(link::write(game.level())),
    };
    let run = with_run.then(|| challenge::write(&game.run)).flatten();
    format!("{address}{}", run.unwrap_or_default())
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests {
    use super::*;
    use crate::save::{Best, Progress};
    use crate::testing::{ON_TIME, played};
    use crate::text::sharing::message;

    #[test]
    fn a_dailys_story_has_its_journey_hints_and_streak() {
        let (save, date) = (Save::open(None), "2027-01-05".parse().unwrap());
        let slot = Slot::Daily(date);
        for tick in [5, 4, 5, 3] {
            let best = Some(Best { tick, hinted: false });
            save.add_progress(&slot, Progress { best, timely: true, helped: false });
            if tick == 5 {
                save.note_hint(&slot);
            }
        }
        let game = played("first-light", ON_TIME);
        assert_eq!(
            message(&story(&game, Some(&slot), &save, &[], Some(3), Some(date)), "link"),
            "Beacon Table, Tuesday 5 January 2027: 5 → 4 → 3, par, with 2 hints. Streak: 1 day.\nlink"
        );
    }

    #[test]
    fn a_play_test_tells_this_visit_and_claims_nothing_of_hints() {
        let (game, save) = (played("first-light", ON_TIME), Save::open(None));
        let told = |visit, par| message(&story(&game, None, &save, visit, par, None), "link");
        assert_eq!(told(&[4], None), "Beacon Table, First Light: 4 → 3.\nlink");
        assert_eq!(told(&[3], Some(2)), "Beacon Table, First Light: tick 3, 1 over par.\nlink");
    }

    #[test]
    fn a_challenge_has_its_levels_own_address() {
        let game = played("first-light", ON_TIME);
        for slot in [Some(Slot::Campaign("first-light")), Some(Slot::Daily(Date::FIRST)), None] {
            let [plain, sent] = [false, true].map(|run| fragment(&game, slot.as_ref(), run));
            assert_eq!(Address::parse(&sent).to_string(), plain);
            let code = challenge::code_in(&sent).unwrap();
            assert_eq!(challenge::replay(&code, game.level().clone()).unwrap().tick(), 3);
        }
    }
}
