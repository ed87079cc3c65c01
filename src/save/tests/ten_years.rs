//! Two levels a day for ten years, after the whole campaign and with 50 drafts.
//!
//! Every level is won late and then at par, with a hint, and left in the middle of a third try.
//! The first of each day is a real daily's size, and the second is as large as Last Light, with three
//! tries spent.

use std::sync::Arc;

use super::*;
use crate::campaign;
use crate::game_core::Position;
use crate::game_core::daily::Dealer;
use crate::game_core::nightly::Try;
use crate::game_core::solve::{Budget, Verdict, solve};
use crate::store::{Game, Intent, Seek};
use crate::testing::send;

const DAYS: usize = 3653;

struct Played {
    level: Arc<Level>,
    best: Attempt,
    run: SavedRun,
}

impl Played {
    fn of(level: Level) -> Self {
        let mut game = Game::new(level.into(), None, None);
        let level = game.position().shared_level();
        let opening = Position::opening(level.clone());
        let Verdict::Solved(schedule) = solve(&opening, Budget::BROWSER) else { panic!("no par") };
        schedule.actions(&opening).into_iter().for_each(|action| drop(send(&mut game, action)));
        let best = game.winning_line();
        send(&mut game, Intent::Seek(Seek::Tick(schedule.par() / 2)));
        Self { level, best, run: game.saved() }
    }

    fn keep(&self, save: &Save, slot: Slot, index: usize) {
        let moment = Moment { date: nth_day(index), millis: index as i64 * DAY_MILLIS, offset: 0 };
        save.open_table(slot, &self.level);
        save.keep_run(slot, self.run.clone(), moment.millis, Some(moment));
        save.change_result(slot, |result| {
            result.wins.push((self.level.deadline(), 0));
            result.note_hint();
            result.win(self.best.clone());
            if let Slot::Nightly(_) = slot {
                let late = Try::Late(self.level.deadline());
                [late, late, Try::Par].into_iter().for_each(|it| result.tries.spend(it));
            }
        });
        save.note_par(slot, self.best.moves.ticks());
    }

    fn is_kept(&self, save: &Save, slot: Slot) -> bool {
        save.attempts(slot, &self.level).best.as_ref() == Some(&self.best)
            && save.run(slot, &self.level).is_some_and(|run| run.table == self.run.table)
    }
}

fn daily(index: usize) -> Level {
    let mut dealer = Dealer::daily(nth_day(index));
    std::iter::repeat_with(|| dealer.advance()).flatten().next().unwrap()
}

#[test]
fn ten_years_fit_with_every_result_best_win_and_table() {
    let disk = Disk::default();
    let save = disk.tab();
    let campaign: Vec<_> =
        campaign::entries().map(|it| (Slot::Campaign(it.id), Played::of(it.level()))).collect();
    campaign.iter().for_each(|(slot, played)| played.keep(&save, *slot, 0));
    for (index, (_, played)) in campaign.iter().take(50).enumerate() {
        save.open_draft(&index.to_string());
        save.keep_draft(&index.to_string(), SavedDraft::of(Draft::from(&*played.level), 1));
    }
    let dailies: Vec<_> = (0..28).map(|index| Played::of(daily(index))).collect();
    let largest = Played::of(level("last-light"));
    let levels_of = |index: usize| {
        [
            (Slot::Daily(nth_day(index)), &dailies[index % 28]),
            (Slot::Nightly(nth_day(index)), &largest),
        ]
    };
    for index in 0..DAYS {
        levels_of(index).into_iter().for_each(|(slot, played)| played.keep(&save, slot, index));
        assert!(save.is_kept(), "day {index}");
    }

    let save = disk.tab();
    assert!(campaign.iter().all(|(slot, played)| played.is_kept(&save, *slot)));
    assert!((0..DAYS).flat_map(levels_of).all(|(slot, played)| played.is_kept(&save, slot)));
    assert_eq!((save.days().streak(nth_day(DAYS)), save.shelf().len()), (DAYS, 50));
    let (slot, latest) = levels_of(DAYS - 1)[0];
    assert!(save.run(slot, &latest.level).unwrap().history.is_some());

    let lasting = disk.texts().into_iter().filter(|(path, _)| !path.contains("/history/"));
    let lasting: usize = lasting.map(|(path, text)| path.len() + text.chars().count()).sum();
    println!("All but undo histories takes {lasting} of {QUOTA} characters.");
}
