//! Each summit's two insights, as claims about the ticks on which recipes start.

mod first_act;
mod second_act;

use super::CLIMBED;
use super::ways::{Starts, starts_in};
use crate::campaign::tests::runs::replay;
use crate::campaign::{Entry, summits};
use crate::game_core::{Level, RecipeId, Tick};

type Test = Box<dyn Fn(Vec<Vec<Tick>>) -> bool>;

struct Claim {
    about: Vec<&'static str>,
    holds: Test,
}

impl Claim {
    /// `holds` is given the ticks on which each of the recipes starts, in order.
    fn about<const N: usize>(
        recipes: [&'static str; N],
        holds: fn([Vec<Tick>; N]) -> bool,
    ) -> Self {
        let holds = Box::new(move |ticks: Vec<_>| holds(ticks.try_into().unwrap()));
        Self { about: recipes.to_vec(), holds }
    }

    fn recipes(&self, level: &Level) -> Vec<RecipeId> {
        let named = |name: &&str| level.recipes().find(|(_, it)| it.name() == *name).unwrap().0;
        self.about.iter().map(named).collect()
    }

    fn is_true_of(&self, starts: &Starts, level: &Level) -> bool {
        let ticks = |recipe| starts.iter().filter(|it| it.1 == recipe).map(|it| it.0).collect();
        (self.holds)(self.recipes(level).into_iter().map(ticks).collect())
    }
}

fn claims_of(entry: &Entry) -> [Claim; 2] {
    let claims = first_act::claims(entry.id).or_else(|| second_act::claims(entry.id));
    claims.unwrap_or_else(|| panic!("{} has no claims", entry.id))
}

#[test]
fn both_are_true_of_every_par_run() {
    for (entry, ways) in &*CLIMBED {
        let level = entry.level();
        for claim in claims_of(entry) {
            for starts in ways.starts_of(&claim.recipes(&level)) {
                let (id, about) = (entry.id, &claim.about);
                assert!(claim.is_true_of(&starts, &level), "{id}, {about:?}: {starts:?}");
            }
        }
    }
}

#[test]
fn the_obvious_plan_has_neither_and_each_alone_wins_late() {
    for entry in summits() {
        for (plan, expected) in [
            ("obvious", [false, false]),
            ("first alone", [true, false]),
            ("second alone", [false, true]),
        ] {
            let end = replay(entry, plan);
            let kept = claims_of(entry).map(|it| it.is_true_of(&starts_in(&end), end.level()));
            assert_eq!(kept, expected, "{}: {plan}", entry.id);
            assert!(end.tick() > entry.par, "{}: {plan}", entry.id);
        }
    }
}
