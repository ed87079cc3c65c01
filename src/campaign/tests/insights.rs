//! Each insight of the second act, as a claim about the ticks on which recipes start.

use super::runs::{par_runs, replay};
use super::second_act;
use crate::campaign::find;
use crate::game_core::{Position, Tick};

struct Starts(Vec<(Tick, String)>);

impl Starts {
    fn in_run(end: &Position) -> Self {
        let name = |recipe| end.level().recipe(recipe).name().to_owned();
        Self(end.jobs().map(|job| (job.started(), name(job.recipe()))).collect())
    }

    fn of(&self, recipe: &str) -> Vec<Tick> {
        let named = self.0.iter().filter(|(_, name)| name == recipe);
        let mut ticks: Vec<_> = named.map(|&(tick, _)| tick).collect();
        ticks.sort_unstable();
        ticks
    }

    /// Whether the first of these starts before the first of those, if there is one.
    fn before(&self, these: &str, those: &str) -> bool {
        let (these, those) = (self.of(these), self.of(those));
        these.first().is_some_and(|first| those.iter().all(|other| first < other))
    }

    fn never(&self, recipe: &str) -> bool {
        self.of(recipe).is_empty()
    }

    fn holds_to_the_insight_of(&self, id: &str) -> bool {
        let at = |recipe| self.of(recipe);
        match id {
            "after-midnight" => at("Plant") == [0] && at("Grow") == [1],
            "a-wet-night" => self.before("Strike", "Pile") && at("Pile") == [4],
            "past-bedtime" => at("Chase") == [0, 5] && at("Lure").starts_with(&[1]),
            "cold-hearth" => {
                self.before("Feed", "Pile") && self.before("Plant", "Pile") && self.never("Dip")
            }
            "the-glasshouse" => {
                at("Grow") == [0] && at("Lure") == [2, 5] && self.before("Shake", "Crush")
            }
            "mill-hill" => at("Feed") == [1] && at("Light") == [6],
            "the-small-hours" => at("Dry") == [0] && at("Pour") == [2] && self.never("Dip"),
            // An Ember on tick 3 comes of a Torch that has never worked.
            "two-torches" => at("Pour") == [3] && at("Seal").len() == 2,
            "the-watchtower" => at("Pour") == [3] && at("Light") == [7],
            "the-keeper" => at("Splice") == [3] && at("Climb") == [5] && self.before("Fill", "Dip"),
            "the-cottage-stair" => self.never("Splice") && at("Climb") == [4],
            "after-the-gale" => at("Dry") == [0] && at("Feed") == [2] && at("Seal").len() == 2,
            "the-landing" => at("Unload") == [0] && at("Paddle") == [2] && at("Twist") == [4],
            "the-foreshore" => self.never("Paddle") && at("Trawl").starts_with(&[3]),
            "the-net-lofts" => self.before("Dry", "Light") && at("Strike").ends_with(&[4]),
            "the-harbour-bar" => at("Paddle").len() == 2 && at("Launch") == [8],
            "a-drop-of-oil" => at("Trade") == [5] && at("Launch") == [9],
            "the-ferry" => {
                at("Unload") == [0] && at("Climb") == [3] && self.before("Climb", "Crush")
            }
            "grey-light" => at("Hail").starts_with(&[0]) && at("Light") == [4],
            "the-channel" => at("Guide") == [1] && at("Unload") == [2] && at("Launch") == [5],
            "one-flame" => self.before("Pour", "Feed"),
            "the-harbour-mouth" => at("Climb") == [0] && at("Guide") == [2],
            "the-morning-watch" => at("Patch") == [0] && at("Climb") == [7] && at("Dip") == [9],
            "home-by-dawn" => {
                at("Unload") == [0, 2] && self.before("Climb", "Rushlight") && at("Guide") == [7]
            }
            _ => panic!("{id} has no claim"),
        }
    }
}

#[test]
fn each_is_true_of_every_par_run_and_false_of_the_obvious_plan() {
    for entry in second_act() {
        let wins = par_runs(entry);
        assert!(!wins.is_empty(), "{}", entry.id);
        for starts in wins.iter().map(Starts::in_run) {
            assert!(starts.holds_to_the_insight_of(entry.id), "{}: {:?}", entry.id, starts.0);
        }
        let obvious = Starts::in_run(&replay(entry, "obvious"));
        assert!(!obvious.holds_to_the_insight_of(entry.id), "{}", entry.id);
    }
}

#[test]
fn the_search_for_par_runs_finds_idle_ticks_and_fresher_copies() {
    let wins = par_runs(find("two-torches").unwrap());
    let seals: Vec<_> = wins.iter().map(|end| Starts::in_run(end).of("Seal")).collect();
    // The second Seal can follow at once only with the Torch that did the first.
    assert!(seals.contains(&vec![0, 2]) && seals.contains(&vec![1, 3]));
}
