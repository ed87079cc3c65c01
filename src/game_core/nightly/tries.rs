//! The three tries at a par that is kept secret.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};
use tiny_sort::stable::sort_by_key;

use crate::game_core::Tick;

pub(crate) const TRIES: usize = 3;

/// What came of playing to a win.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Try {
    Late(Tick),
    Par,
}

impl Try {
    pub fn of(won: Tick, par: Tick) -> Self {
        if won > par { Self::Late(won) } else { Self::Par }
    }
}

/// How the secret came out, from the worst way to the best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Finish {
    GaveUp,
    RanOut,
    Par,
}

/// Once they are finished, nothing that is played changes them.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Tries {
    #[serde(skip_serializing_if = "Vec::is_empty")]
    late: Vec<Tick>,
    #[serde(skip_serializing_if = "Option::is_none")]
    finish: Option<Finish>,
}

impl Tries {
    /// Until there is one, par is secret.
    pub fn finish(&self) -> Option<Finish> {
        self.finish
    }

    pub fn spent(&self) -> impl Iterator<Item = Try> {
        let par = (self.finish == Some(Finish::Par)).then_some(Try::Par);
        self.late.iter().map(|&tick| Try::Late(tick)).chain(par).take(TRIES)
    }

    /// All three, with nothing for one that is not spent.
    pub fn each(&self) -> impl Iterator<Item = Option<Try>> {
        (0..TRIES).map(|place| self.spent().nth(place))
    }

    pub fn count(&self) -> usize {
        self.spent().count()
    }

    /// Whether a win on this tick is already known to be late.
    pub fn rules_out(&self, tick: Tick) -> bool {
        self.late.iter().any(|&late| late <= tick)
    }

    pub fn spend(&mut self, it: Try) {
        match it {
            _ if self.finish.is_some() => {}
            Try::Par => self.finish = Some(Finish::Par),
            Try::Late(tick) => {
                self.late.push(tick);
                self.finish = (self.late.len() >= TRIES).then_some(Finish::RanOut);
            }
        }
    }

    pub fn give_up(&mut self) {
        self.finish.get_or_insert(Finish::GaveUp);
    }

    /// Takes in the tries of another browser. The better finish stands. Until there is one, each
    /// late win that is news here is spent here too.
    pub fn merge(&mut self, other: Self) {
        if self.finish.or(other.finish).is_some() {
            let merit = |it: &Self| {
                // Of two who gave up, the later has the whole story.
                let late = it.late.len() as i32;
                (it.finish, if it.finish == Some(Finish::Par) { -late } else { late })
            };
            if merit(&other) > merit(self) {
                *self = other;
            }
            return;
        }
        let mut news = other.late;
        for known in &self.late {
            news.iter().position(|it| it == known).map(|copy| news.remove(copy));
        }
        sort_by_key(&mut news, |&tick| Reverse(tick));
        news.into_iter().for_each(|tick| self.spend(Try::Late(tick)));
    }
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests {
    use super::*;

    /// After wins on these ticks, where par is 8.
    fn after(wins: &[Tick]) -> Tries {
        let mut tries = Tries::default();
        wins.iter().for_each(|&tick| tries.spend(Try::of(tick, 8)));
        tries
    }

    fn given_up(wins: &[Tick]) -> Tries {
        let mut tries = after(wins);
        tries.give_up();
        tries
    }

    #[test]
    fn par_the_third_try_or_giving_up_ends_them_for_good() {
        assert_eq!(after(&[10, 9]).finish(), None);
        for (mut tries, finish, count) in [
            (after(&[8]), Finish::Par, 1),
            (after(&[10, 9, 8]), Finish::Par, 3),
            (after(&[10, 10, 9]), Finish::RanOut, 3),
            (given_up(&[9]), Finish::GaveUp, 1),
        ] {
            tries.spend(Try::Par);
            tries.spend(Try::Late(9));
            tries.give_up();
            assert_eq!((tries.finish(), tries.count()), (Some(finish), count));
        }
    }

    #[test]
    fn merging_gives_no_try_back_and_keeps_the_better_finish() {
        for (one, other, merged) in [
            (after(&[10, 9]), after(&[10]), after(&[10, 9])),
            (after(&[10]), after(&[10, 10]), after(&[10, 10])),
            (after(&[10, 10]), after(&[9]), after(&[10, 10, 9])),
            (after(&[10, 9, 9]), after(&[]), after(&[10, 9, 9])),
            (after(&[10]), after(&[8]), after(&[8])),
            (after(&[9, 8]), after(&[8]), after(&[8])),
            (given_up(&[]), given_up(&[9]), given_up(&[9])),
            (given_up(&[9]), after(&[9, 9, 8]), after(&[9, 9, 8])),
        ] {
            for (mut here, there) in [(one.clone(), other.clone()), (other, one)] {
                here.merge(there.clone());
                here.merge(there);
                assert_eq!((here.finish(), here.count()), (merged.finish(), merged.count()));
            }
        }
    }
}
