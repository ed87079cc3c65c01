use crate::game_core::WorkstationId;
use crate::game_core::plan::{Bar, Nudge};
use crate::store::{Edit, Game, Intent, Seek};
use crate::testing::*;
use crate::view::timeline::bands::{arrange, rows_needed};
use crate::view::timeline::bar::{JobBar, JobState, Tie};
use crate::view::timeline::chart::Chart;
use crate::view::timeline::fit::{BarFit, NamePlace};

const OBVIOUS: &str = "Paddle Fill Crush Rushlight Launch";

fn bars(game: &Game) -> Vec<JobBar> {
    Chart::of(game).bars
}

#[test]
fn bars_tell_the_past_from_the_plan() {
    let mut game = planned("side-by-side", "Grow Mend Lantern");
    send(&mut game, Seek::Tick(1));
    send(&mut game, Intent::Tick);
    assert_eq!(
        bars(&game).iter().map(|bar| (bar.label.as_str(), bar.makes_light)).collect::<Vec<_>>(),
        [
            ("Grow, workstation 1, ticks 0 to 2, done", false),
            ("Mend, workstation 2, ticks 0 to 3, running", false),
            ("Lantern, workstation 1, ticks 3 to 4, planned", true),
        ]
    );
}

#[test]
fn a_stuck_job_says_why() {
    let [_, lantern] = &bars(&planned("side-by-side", "Grow Lantern"))[..] else { panic!() };
    assert_eq!(lantern.state, JobState::Stuck);
    assert!(
        lantern.label.ends_with("stuck: nothing in the plan makes a Jar for it"),
        "{}",
        lantern.label
    );
}

#[test]
fn selecting_a_job_shows_those_that_wait_on_it() {
    let mut game = planned("side-by-side", "Grow Mend Lantern");
    let grow = job(&game, "Grow");
    send(&mut game, Intent::Select(Some(grow)));
    let waits = Tie::Waits("Waits for the Flower from the selected job.".to_owned());
    let ties: Vec<_> = bars(&game).into_iter().flat_map(|bar| bar.tie).collect();
    assert_eq!(ties, [Tie::Selected, Tie::Unrelated, waits]);
}

#[test]
fn jobs_past_the_deadline_never_lie_on_one_another() {
    let game = planned("two-ways-round", "Sift Sift Sift Sift Sift");
    let mut bars = bars(&game);
    bars.sort_by_key(|bar| bar.at.start);
    assert!(bars.windows(2).all(|pair| pair[0].to <= pair[1].from), "{bars:?}");
    assert_eq!(Chart::of(&game).span, bars[4].to);
}

#[test]
fn a_fleeting_cards_life_runs_from_its_maker() {
    let lives = Chart::of(&planned("while-it-glows", "Melt")).lives;
    assert_eq!(
        lives.iter().map(|life| (life.from, life.to, life.is_lost)).collect::<Vec<_>>(),
        [(2, 3, true)]
    );
}

#[test]
fn bands_show_the_tide_going_out_as_the_boat_comes_in() {
    let game = planned("the-harbour-bar", OBVIOUS);
    let (bands, hidden) = arrange(game.level(), &Chart::of(&game).bands, 2, |_| false);
    let labels = |row: usize| {
        bands[row].spells.iter().take(2).map(|it| it.label.as_str()).collect::<Vec<_>>()
    };
    assert_eq!(
        labels(0),
        ["Low Tide, ticks 0 to 5, at work from 0 to 2", "High Tide, ticks 5 to 8"]
    );
    assert_eq!(labels(1), ["Far Sail, ticks 0 to 3", "Boat, ticks 3 to 5"]);
    assert_eq!((rows_needed(game.level(), 3), hidden), (2, 0));
}

#[test]
fn with_too_few_rows_cycles_come_first_and_the_rest_show_when_wanted() {
    let game = planned("the-net-lofts", "Trawl");
    let all = Chart::of(&game).bands;
    let shown = |wanted| arrange(game.level(), &all, 1, |band| Some(band.card) == wanted).0[0].card;
    let (cycles, others): (Vec<_>, Vec<_>) = all.iter().partition(|band| band.is_cycle);
    assert_eq!([None, Some(others[0].card)].map(shown), [cycles[0].card, others[0].card]);
}

#[test]
fn a_gap_says_what_its_job_waits_for() {
    let words = |game: &Game| Chart::of(game).gaps.remove(0).words;
    assert_eq!(words(&planned("the-harbour-bar", OBVIOUS)), "Waits for the Boat and High Tide");
    assert_eq!(words(&planned("side-by-side", "Grow Mend Lantern")), "Waits for the Jar");
    let mut game = planned("side-by-side", "Grow");
    let grow = job(&game, "Grow");
    send(&mut game, Edit::Nudge(grow, Nudge::Later));
    assert_eq!(words(&game), "Held until tick 1");
}

#[test]
fn a_ghost_shares_a_lane_rather_than_cover_a_bar() {
    let game = planned("side-by-side", "Grow");
    let squeezed = |start| {
        let (mut chart, at) = (Chart::of(&game), Bar { workstation: WorkstationId::at(0), start });
        chart.add_ghost(game.position(), recipe(&game, "Mend"), at, JobState::Suggested);
        (chart.bars[0].is_squeezed, chart.ghost.unwrap().is_squeezed)
    };
    assert_eq!([1, 2].map(squeezed), [(true, true), (false, false)]);
}

#[test]
fn a_bar_shows_its_worker_and_name_where_there_is_room() {
    let fit = |width, height| {
        let fit = BarFit::new("Paddle", 1, width, height);
        (fit.workers, fit.name)
    };
    assert_eq!(fit(114.0, 76.0), (1, NamePlace::Under));
    assert_eq!(fit(114.0, 32.0), (1, NamePlace::Between));
    assert_eq!(fit(25.0, 43.0), (0, NamePlace::Nowhere));
}
