//! Three tabs do anything in any order while writes fail. Nothing that was shown as saved is
//! lost, and nothing erased comes back unless it is imported.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;

const SLOTS: [Slot; 2] = [FIRST, SECOND];
const DRAFTS: [&str; 2] = ["a", "b"];

#[derive(Clone, Debug)]
enum Step {
    Move(usize),
    Win(usize, Tick),
    Edit(usize),
    Follow,
    Reload,
    Export,
    Import,
    Erase,
}

/// A piece of the player's work. Runs and titles only grow, so a later one contains an earlier.
#[derive(Clone, Debug)]
enum Work {
    Run(Vec<Event>),
    Win(usize, Tick),
    Title(String),
}

struct Tab {
    save: Save,
    runs: [Vec<Event>; 2],
    titles: [String; 2],
    /// It shows what was there before an erasure.
    is_stale: bool,
}

impl Tab {
    fn new(disk: &Disk) -> Self {
        let (runs, titles) = Default::default();
        let mut tab = Self { save: disk.tab(), runs, titles, is_stale: false };
        tab.follow();
        tab
    }

    fn follow(&mut self) {
        self.save.hear(None);
        self.runs = SLOTS.each_ref().map(|slot| open(&self.save, slot));
        self.titles = DRAFTS.map(|id| {
            self.save.open_draft(id);
            self.save.draft(id).map(|draft| draft.level.title).unwrap_or_default()
        });
        self.is_stale = false;
    }
}

#[derive(Default)]
struct Player {
    disk: Disk,
    /// What the player was shown as saved, since the last erasure.
    saved: Vec<Work>,
    /// What was done before an erasure, with no import since.
    erased: Vec<Work>,
    done: Vec<Work>,
    erasures: Tick,
    /// The last export, and the saved work that it must hold.
    file: Option<(String, Vec<Work>)>,
}

impl Player {
    fn take(&mut self, step: &Step, tabs: &mut [Tab], index: usize, serial: usize) {
        let tab = &mut tabs[index];
        match *step {
            Step::Move(slot) => {
                tab.runs[slot].extend(moves(1));
                play(&tab.save, &SLOTS[slot], &tab.runs[slot]);
                self.did(tab, Work::Run(tab.runs[slot].clone()));
            }
            Step::Win(slot, tick) => {
                // Later wins are worse, so that an erased one cannot pass for a new one.
                let tick = tick + 10 * self.erasures;
                tab.save.add_progress(&SLOTS[slot], win(tick));
                self.did(tab, Work::Win(slot, tick));
            }
            Step::Edit(id) => {
                tab.titles[id] += &format!("<{serial}>");
                tab.save.keep_draft(DRAFTS[id], draft(&tab.titles[id]));
                self.did(tab, Work::Title(tab.titles[id].clone()));
            }
            Step::Follow => tab.follow(),
            Step::Reload => *tab = Tab::new(&self.disk),
            Step::Export => self.file = Some((tab.save.export(), self.saved.clone())),
            Step::Import => {
                let Some((file, work)) = &self.file else { return };
                if tab.save.import(file.as_bytes()).unwrap().total().no_room == 0 {
                    self.saved.extend(work.iter().cloned());
                }
                self.erased.clear();
            }
            Step::Erase => {
                while !tab.save.erase() {}
                self.saved.clear();
                self.erasures += 1;
                self.erased.append(&mut self.done);
                tabs.iter_mut().for_each(|tab| tab.is_stale = true);
            }
        }
    }

    fn did(&mut self, tab: &Tab, work: Work) {
        if !tab.is_stale {
            self.saved.extend(tab.save.is_kept().then(|| work.clone()));
            self.done.push(work);
        }
    }

    fn check(&self) {
        let (save, runs) = (self.disk.tab(), stored_runs(&self.disk));
        let titles = titles(&save);
        let is_stored = |work: &Work| match work {
            Work::Run(events) => runs.iter().any(|run| run.starts_with(events)),
            Work::Win(slot, tick) => best(&save, &SLOTS[*slot]).is_some_and(|own| own.0 <= *tick),
            Work::Title(title) => titles.iter().any(|own| own.starts_with(title)),
        };
        for work in &self.saved {
            assert!(is_stored(work), "lost {work:?}");
        }
        for work in &self.erased {
            assert!(!is_stored(work), "brought back {work:?}");
        }
    }
}

fn any_step() -> impl Strategy<Value = Step> {
    prop_oneof![
        12 => (0..2_usize).prop_map(Step::Move),
        3 => (0..2_usize, 1..9 as Tick).prop_map(|(slot, tick)| Step::Win(slot, tick)),
        8 => (0..2_usize).prop_map(Step::Edit),
        5 => Just(Step::Follow),
        2 => Just(Step::Reload),
        2 => Just(Step::Export),
        2 => Just(Step::Import),
        1 => Just(Step::Erase),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(12),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn nothing_saved_is_lost_and_nothing_erased_returns(
        steps in prop::collection::vec((0..3_usize, any_step()), 0..100),
        failures in prop::collection::vec(prop::bool::weighted(0.25), 0..200),
    ) {
        let mut player = Player::default();
        let mut tabs = [(); 3].map(|()| Tab::new(&player.disk));
        let mut failures = failures.into_iter();
        player.disk.fail_when(move || failures.next().unwrap_or(false));
        for (serial, (index, step)) in steps.iter().enumerate() {
            player.take(step, &mut tabs, *index, serial);
            player.check();
        }
    }
}
