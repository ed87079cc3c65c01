//! Three tabs do anything in any order while writes fail, beside a tab of a release. Nothing that
//! was shown as saved is lost, no table is taken, and nothing erased comes back unless it is
//! imported.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;

const SLOTS: [Slot; 2] = [FIRST, SECOND];
const DRAFTS: [&str; 2] = ["a", "b"];

#[derive(Clone, Debug)]
enum Step {
    Move(usize),
    Win(usize, Tick),
    Keep(usize),
    Edit(usize),
    PlayInRelease(usize),
    Follow,
    Reload,
    /// A tab opens, and is killed after so many writes.
    Crash(usize),
    Export,
    Import,
    Erase,
}

/// A piece of the player's work. Moves and titles only grow, so a later one contains an earlier.
#[derive(Clone, Debug)]
enum Work {
    Moves(usize, Moves),
    Win(usize, Attempt),
    Kept(usize, Attempt),
    Title(String),
}

struct Tab {
    save: Save,
    moves: [String; 2],
    titles: [String; 2],
    /// It shows what was there before an erasure.
    is_stale: bool,
}

impl Tab {
    fn new(disk: &Disk) -> Self {
        let (moves, titles) = Default::default();
        let mut tab = Self { save: disk.tab(), moves, titles, is_stale: false };
        tab.follow();
        tab
    }

    fn follow(&mut self) {
        self.save.hear(None);
        for (slot, moves) in SLOTS.into_iter().zip(&mut self.moves) {
            if self.save.has_table_moved_on(slot) {
                self.save.open_table(slot, &LEVEL);
                let table = table(&self.save, slot).unwrap_or_default();
                *moves = json::read(&json::write(&table.moves)).unwrap();
            }
        }
        for (id, title) in DRAFTS.into_iter().zip(&mut self.titles) {
            if self.save.has_draft_moved_on(id) {
                self.save.open_draft(id);
                *title = self.save.draft(id).map(|draft| draft.level.title).unwrap_or_default();
            }
        }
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
    /// What the tab of a release shows.
    released_moves: [String; 2],
}

impl Player {
    fn take(&mut self, step: &Step, tabs: &mut [Tab], index: usize, serial: usize) {
        let (tab, new_move) = (&mut tabs[index], format!("({})K", 100 + serial));
        match *step {
            Step::Move(slot) => {
                tab.moves[slot] += &new_move;
                play(&tab.save, SLOTS[slot], &tab.moves[slot]);
                self.did(tab, Work::Moves(slot, attempt(&tab.moves[slot]).moves));
            }
            Step::Win(slot, tick) => {
                // Later wins are worse, so that an erased one cannot pass for a new one.
                let line = attempt(&".".repeat((tick + 10 * self.erasures).into()));
                tab.save.change_result(SLOTS[slot], |result| result.win(line.clone()));
                self.did(tab, Work::Win(slot, line));
            }
            Step::Keep(slot) => {
                let kept = attempt(&format!("{}{new_move}", tab.moves[slot]));
                tab.save.keep_attempt(SLOTS[slot], kept.clone());
                self.did(tab, Work::Kept(slot, kept));
            }
            Step::Edit(id) => {
                tab.titles[id] += &format!("<{serial}>");
                entitle(&tab.save, DRAFTS[id], &tab.titles[id]);
                self.did(tab, Work::Title(tab.titles[id].clone()));
            }
            Step::PlayInRelease(slot) => {
                self.released_moves[slot] += &new_move;
                if play_in_release(&self.disk, SLOTS[slot], &self.released_moves[slot]) {
                    let work = Work::Moves(slot, attempt(&self.released_moves[slot]).moves);
                    self.saved.push(work.clone());
                    self.done.push(work);
                }
            }
            Step::Follow => tab.follow(),
            Step::Reload => *tab = Tab::new(&self.disk),
            Step::Crash(changes) => _ = self.disk.open_and_die_after(changes),
            Step::Export => self.file = Some((self.disk.tab().export(), self.saved.clone())),
            Step::Import => self.import(&tab.save),
            Step::Erase => {
                while !tab.save.erase() {}
                self.saved.clear();
                self.erasures += 1;
                self.erased.append(&mut self.done);
                self.released_moves = Default::default();
                tabs.iter_mut().for_each(|tab| tab.is_stale = true);
            }
        }
    }

    fn import(&mut self, save: &Save) {
        let Some((file, work)) = &self.file else { return };
        save.hear(None);
        let before = SLOTS.map(|slot| table(save, slot));
        if !save.import(file.as_bytes()).unwrap().lacked_room {
            self.saved.extend(work.iter().cloned());
        }
        for (slot, before) in SLOTS.into_iter().zip(before) {
            assert!(before.is_none() || table(save, slot) == before, "the table was taken");
        }
        self.erased.clear();
    }

    fn did(&mut self, tab: &Tab, work: Work) {
        if !tab.is_stale {
            self.saved.extend(tab.save.is_kept().then(|| work.clone()));
            self.done.push(work);
        }
    }

    /// It looks at a copy, so that looking migrates nothing.
    fn check(&self) {
        let save = Disk::holding(&json::write(&self.disk.texts())).tab();
        let titles = titles(&save);
        let tables = SLOTS.map(|slot| save.store.borrow().get::<SavedTable>(&slot.to_string()));
        let tables = tables.map(Option::unwrap_or_default);
        let is_stored = |work: &Work| match work {
            Work::Moves(slot, moves) => tables[*slot].all().any(|it| it.moves.starts_with(moves)),
            Work::Win(slot, line) => {
                let found = save.attempts(SLOTS[*slot], &LEVEL).best.map(|it| it.moves.ticks());
                assert_eq!(found, best(&save, SLOTS[*slot]).map(|best| best.0));
                found.is_some_and(|tick| tick <= line.moves.ticks())
            }
            Work::Kept(slot, kept) => tables[*slot].kept.contains(kept),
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
        3 => (0..2_usize).prop_map(Step::Keep),
        8 => (0..2_usize).prop_map(Step::Edit),
        3 => (0..2_usize).prop_map(Step::PlayInRelease),
        5 => Just(Step::Follow),
        2 => Just(Step::Reload),
        2 => (0..4_usize).prop_map(Step::Crash),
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
