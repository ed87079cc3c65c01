use crate::game_core::WorkstationId;
use crate::game_core::plan::Spot;
use crate::store::{Game, Handle, Intent};
use crate::testing::*;
use crate::view::chart::{Chart, JobBar, JobState, Tie};
use crate::view::coach::Coach;

fn chart(game: &Game) -> Chart {
    Chart::of(game, &Coach::default())
}

fn bars(game: &Game) -> Vec<JobBar> {
    chart(game).lanes.into_iter().flat_map(|lane| lane.jobs).collect()
}

#[test]
fn bars_tell_the_past_from_the_plan() {
    let mut game = planned("side-by-side", "Grow Mend Lantern");
    send(&mut game, Intent::Tick);
    send(&mut game, Intent::Tick);
    assert_eq!(
        bars(&game).iter().map(|bar| (bar.label.as_str(), bar.makes_light)).collect::<Vec<_>>(),
        [
            ("Grow, workstation 1, ticks 0 to 2, done", false),
            ("Lantern, workstation 1, ticks 3 to 4, planned", true),
            ("Mend, workstation 2, ticks 0 to 3, running", false),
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
    let grow = Handle::Planned(Spot { workstation: WorkstationId::at(0), index: 0 });
    send(&mut game, Intent::Select(Some(grow)));
    let waits = Tie::Waits("Waits for the Flower from the selected job.".to_owned());
    let ties: Vec<_> = bars(&game).into_iter().flat_map(|bar| bar.tie).collect();
    assert_eq!(ties, [Tie::Selected, waits, Tie::Unrelated]);
}

#[test]
fn jobs_past_the_deadline_never_lie_on_one_another() {
    let game = planned("two-ways-round", "Sift Sift Sift Sift Sift");
    let bars = bars(&game);
    assert!(bars.windows(2).all(|pair| pair[0].to <= pair[1].from), "{bars:?}");
    assert_eq!(chart(&game).span, bars[4].to);
}

#[test]
fn a_fleeting_cards_life_runs_from_its_maker() {
    let lives = chart(&planned("while-it-glows", "Melt")).lanes.remove(0).lives;
    assert_eq!(
        lives.iter().map(|life| (life.from, life.to, life.is_lost)).collect::<Vec<_>>(),
        [(2, 3, true)]
    );
}

#[test]
fn a_turning_is_marked_before_it_happens() {
    let marks = chart(&planned("after-midnight", "Plant")).turnings.unwrap();
    assert_eq!(marks.iter().map(|mark| mark.tick).collect::<Vec<_>>(), [4]);
}
