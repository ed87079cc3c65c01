//! Presses that use gaps, and the prospects that foretell them.

use beacon_table::game_core::plan::{Bar, Ending, Fate, Forecast, Plan, Prospect, Spot};

use crate::desk::Desk;
use crate::samples::{self, Muddler};

#[test]
fn the_harbour_bar_crushes_while_the_launch_waits() {
    let mut desk = Desk::open("the-harbour-bar");
    for name in ["Paddle", "Fill", "Launch", "Crush", "Rushlight"] {
        desk.add(desk.recipe(name));
    }
    assert_eq!(desk.lanes(), "Paddle@0 Fill@2 Crush@3 Rushlight@5 Launch@13");
    assert_eq!(desk.forecast().ending, Ending::Wins(14));
}

#[test]
fn a_gap_is_not_taken_if_that_moves_another_job() {
    let mut desk = Desk::open("first-light").planning("Grow>2");
    desk.add(desk.recipe("Grow"));
    assert_eq!(desk.lanes(), "Grow>2@2 Grow@never");
}

fn is_stuck(fate: Fate) -> bool {
    matches!(fate, Fate::Stuck(_) | Fate::Blocked)
}

/// Each earlier job's fate and start, before and after one more was put at a spot.
fn changes(before: &Forecast, after: &Forecast, added: Spot) -> Vec<[(Fate, u16); 2]> {
    let others = after.jobs.iter().filter(|job| job.spot != added);
    before.jobs.iter().zip(others).map(|(a, b)| [(a.fate, a.start), (b.fate, b.start)]).collect()
}

#[test]
fn a_prospect_is_what_a_press_does_and_no_harmless_gap_is_missed() {
    let mut muddler = Muddler(1);
    for level in samples::levels(600).iter().flat_map(|level| [level; 3]) {
        let desk = muddler.desk(level, 3, 14);
        let (before, prospects) = (desk.forecast(), desk.plan.prospects(desk.position()));
        assert_eq!(prospects.len(), level.recipes().len());
        for (index, (recipe, _)) in level.recipes().enumerate() {
            let mut plan = desk.plan.clone();
            let spot = plan.add(desk.position(), recipe);
            let after = plan.forecast(desk.position());
            let job = after.job(spot).unwrap();
            let harms =
                changes(&before, &after, spot).iter().any(|[a, b]| !is_stuck(a.0) && is_stuck(b.0));
            let bar = Bar { workstation: spot.workstation, start: job.start };
            assert_eq!(
                prospects[index],
                Prospect { bar, fits: job.fate == Fate::Starts && !harms }
            );

            if !is_stuck(job.fate) || !desk.plan.to_copies().is_empty() {
                continue;
            }
            for gap in before.waits().iter().map(|wait| wait.spot) {
                let mut queues = desk.plan.to_queues();
                queues[gap.workstation.number() as usize - 1].insert(gap.index, (index, 0));
                let after = Plan::from_queues(level, &queues).forecast(desk.position());
                let moves = changes(&before, &after, gap)
                    .iter()
                    .any(|[a, b]| a.0 == Fate::Starts && a != b);
                assert!(moves || after.job(gap).unwrap().fate != Fate::Starts, "{}", desk.lanes());
            }
        }
    }
}
