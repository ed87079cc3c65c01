//! The review of a plan, and what comes of obeying it.

use beacon_table::game_core::plan::{
    Bar, Counsel, Ending, Fate, Flaw, Plan, Planned, Review, Spot, Step,
};
use beacon_table::game_core::solve::{Budget, Verdict, solve};
use beacon_table::game_core::{Action, Level, Standing, Tick};

use crate::desk::Desk;
use crate::samples::{self, Muddler};

fn counsel_within(desk: &Desk, budget: Budget, slice: u64) -> Counsel {
    let mut review = Review::new(desk.position(), &desk.plan, budget);
    std::iter::repeat_with(|| review.advance(slice)).flatten().next().unwrap()
}

fn counsel(desk: &Desk) -> Counsel {
    counsel_within(desk, Budget::default(), 20_000)
}

fn take(desk: &mut Desk, step: Step) {
    let (now, before) = (desk.run.position(), desk.plan.clone());
    let placed = match step {
        Step::Play => return,
        Step::Add { recipe, bar, by_press: true } => Some((desk.plan.add(now, recipe), bar)),
        Step::Add { recipe, bar, .. } => {
            Some((desk.plan.put(now, recipe, bar.workstation, bar.start), bar))
        }
        Step::Shift { spot, bar } => Some((desk.shift(spot, bar.workstation, bar.start), bar)),
        Step::Remove(spot) => desk.plan.remove(spot).and(None),
        Step::Choose { spot, slot, life } => {
            desk.plan.choose(now, spot, slot, life).then_some(()).and(None)
        }
    };
    assert_ne!(desk.plan, before, "{step:?}");
    if let Some((spot, bar)) = placed {
        let start = desk.forecast().job(spot).unwrap().start;
        assert_eq!(Bar { workstation: spot.workstation, start }, bar);
    }
}

/// Checks what can be told of a flaw without the win that it was judged by.
fn check_flaw(desk: &Desk, keep: usize, flaw: Flaw, step: Step) {
    let mut jobs = desk.forecast().jobs;
    jobs.sort_by_key(|job| (job.start, job.spot.workstation));
    let (job, level) = (jobs[keep], desk.level());
    assert_eq!(flaw.spot(), job.spot);
    assert!(job.fate == Fate::Starts || matches!(flaw, Flaw::Needless(_)));
    match (flaw, step) {
        (_, Step::Play | Step::Add { .. }) => panic!("{step:?} mends nothing"),
        (Flaw::Takes { card, from, .. }, _) => {
            assert!(level.recipe(job.recipe).consumes().contains(&card));
            assert!(level.recipe(from).stack().contains(&card));
        }
        (Flaw::Waits(_), Step::Shift { bar, .. }) => assert!(bar.start < job.start),
        (Flaw::Hurries(_), Step::Shift { bar, .. }) => assert!(bar.start > job.start),
        (Flaw::WrongCopy { card, .. }, _) => {
            assert!(desk.plan.choices(desk.position(), job.spot).iter().any(|it| it.card == card));
        }
        _ => {}
    }
}

/// Takes each step, plays the plan, and gives the tick of the win.
fn obey_within(desk: &mut Desk, budget: Budget) -> Option<Tick> {
    let Verdict::Solved(schedule) = solve(desk.position(), budget) else {
        assert!(matches!(counsel_within(desk, budget, 20_000), Counsel::Lost | Counsel::Unknown));
        return None;
    };
    let case = format!("{}\n{}", desk.level().to_json(), desk.lanes());
    let mut was_sound = false;
    for _ in 0..3 * (desk.forecast().jobs.len() + schedule.starts().len() + 1) {
        let (best, step) = match counsel_within(desk, budget, 20_000) {
            Counsel::Sound { best, step } => {
                assert!(!matches!(step, Step::Shift { .. } | Step::Remove(_)), "{case}");
                was_sound = true;
                (best, step)
            }
            Counsel::Flawed { best, leads_to, keep, flaw, step } => {
                assert!(!was_sound, "{case}\nwas sound, but {} is not", desk.lanes());
                if let Ending::Wins(own) = desk.forecast().ending {
                    assert!(leads_to.is_some_and(|tick| (best..=own).contains(&tick)), "{case}");
                }
                check_flaw(desk, keep, flaw, step);
                (best, step)
            }
            other => panic!("{case}\n{other:?}"),
        };
        assert_eq!(best, schedule.par());
        if step == Step::Play {
            desk.play();
            assert_eq!((desk.position().standing(), desk.position().tick()), (Standing::Won, best));
            return Some(best);
        }
        take(desk, step);
    }
    panic!("{case}\nnever ends, and is now {}", desk.lanes());
}

fn obey(desk: &mut Desk) -> Option<Tick> {
    obey_within(desk, Budget::default())
}

fn pressed(level: &str, names: &str) -> Desk {
    let mut desk = Desk::open(level);
    names.split(' ').for_each(|name| _ = desk.add(desk.recipe(name)));
    desk
}

/// A plan that wins at par, as the coach would make it.
fn par_plan(level: &Level) -> Desk {
    let mut desk = Desk::new(level.clone());
    obey(&mut desk).unwrap();
    desk.rewind(0);
    desk
}

fn fault(desk: &Desk) -> (Option<Tick>, usize, Flaw, Step) {
    match counsel(desk) {
        Counsel::Flawed { leads_to, keep, flaw, step, .. } => (leads_to, keep, flaw, step),
        other => panic!("{}: {other:?}", desk.lanes()),
    }
}

#[test]
fn obeying_ends_in_the_best_win_from_any_position_and_plan() {
    let (mut muddler, mut wins) = (Muddler(1), 0);
    for level in samples::levels(400) {
        for ticks in [1, 1, 2, 4] {
            wins += usize::from(obey(&mut muddler.desk(&level, ticks, 12)).is_some());
        }
    }
    assert!(wins > 600, "{wins}");
}

#[test]
fn obeying_ends_in_the_best_win_when_the_searches_run_out() {
    let (mut muddler, mut wins) = (Muddler(2), 0);
    for level in samples::levels(60) {
        for budget in [
            Budget::new(30_000, 1 << 20),
            Budget::new(150_000, 1 << 20),
            Budget::new(1 << 20, 9_000),
        ] {
            wins += usize::from(obey_within(&mut muddler.desk(&level, 1, 8), budget).is_some());
        }
    }
    assert!(wins > 200, "{wins}");
}

#[test]
fn obeying_mends_a_par_plan_that_was_muddled() {
    let mut muddler = Muddler(3);
    for level in samples::campaign() {
        let whole = par_plan(&level);
        for edits in 1..4 {
            let mut desk = whole.clone();
            (0..edits).for_each(|_| muddler.edit(&mut desk));
            assert!(obey(&mut desk).is_some());
        }
    }
}

#[test]
fn a_par_that_needs_a_fresher_copy_can_be_planned() {
    for (level, par) in samples::needing_copies() {
        let mut desk = par_plan(&level);
        assert_eq!(desk.forecast().ending, Ending::Wins(par));
        assert!(!desk.plan.to_copies().is_empty());
        desk.plan = Plan::from_queues(&level, &desk.plan.to_queues());
        assert_eq!(obey(&mut desk), Some(par));
    }
}

#[test]
fn one_lane_or_the_last_jobs_of_a_par_plan_are_sound() {
    let mut flawed = Vec::new();
    for level in samples::campaign() {
        let whole = par_plan(&level);
        let (jobs, par) = (whole.forecast().jobs, whole.forecast().end());
        for part in 0..=level.workstations() {
            let is_kept = |spot: Spot, start| match part.checked_sub(1) {
                Some(lane) => spot.workstation == whole.lane(lane),
                None => start >= par / 2,
            };
            let mut desk = whole.clone();
            for job in jobs.iter().rev().filter(|job| !is_kept(job.spot, job.start)) {
                desk.plan.remove(job.spot);
            }
            if !matches!(counsel(&desk), Counsel::Sound { .. }) {
                flawed.push(format!("{}: {}", level.title(), desk.lanes()));
            }
        }
    }
    assert!(flawed.is_empty(), "{flawed:#?}");
}

/// The plans are won from a muddle, so most are not the solver's own schedule.
#[test]
fn a_winning_plan_that_lacks_some_jobs_is_sound_while_the_rest_keep_their_starts() {
    let (mut muddler, mut flawed) = (Muddler(5), Vec::new());
    for level in samples::campaign().iter().cycle().take(500) {
        let mut desk = Desk::new(level.clone());
        (0..muddler.below(10)).for_each(|_| muddler.edit(&mut desk));
        obey(&mut desk);
        desk.plan.clear();
        desk.rewind(0);
        let whole = desk.clone();
        for job in whole.forecast().jobs.iter().rev().filter(|_| muddler.below(3) == 0) {
            desk.plan.remove(job.spot);
        }
        let is_sooner = |job: &Planned| {
            let was = desk.plan.key_at(job.spot).and_then(|key| whole.plan.spot_of(key)).unwrap();
            job.fate == Fate::Starts && job.start < whole.forecast().job(was).unwrap().start
        };
        if !desk.forecast().jobs.iter().any(is_sooner)
            && !matches!(counsel(&desk), Counsel::Sound { .. })
        {
            flawed.push(format!(
                "{}: {} of {} {:?}",
                level.title(),
                desk.lanes(),
                whole.lanes(),
                counsel(&desk)
            ));
        }
    }
    assert!(flawed.is_empty(), "{flawed:#?}");
}

#[test]
fn counsel_does_not_depend_on_the_slices() {
    let mut muddler = Muddler(4);
    for level in samples::campaign() {
        let desk = muddler.desk(&level, 2, 8);
        assert_eq!(Review::new(desk.position(), &desk.plan, Budget::default()).advance(0), None);
        let whole = counsel_within(&desk, Budget::default(), u64::MAX);
        assert_eq!(counsel_within(&desk, Budget::default(), 37), whole);
    }
}

#[test]
fn a_run_that_is_over_or_too_hard_is_told_so() {
    let mut desk = Desk::open("first-light").planning("Grow Lantern");
    assert_eq!(counsel_within(&desk, Budget::new(0, 0), 100), Counsel::Unknown);
    desk.play();
    assert_eq!(counsel(&desk), Counsel::Sound { best: 3, step: Step::Play });
    let mut desk = Desk::open("first-light");
    desk.advance(1);
    assert_eq!(counsel(&desk), Counsel::Lost);
}

#[test]
fn last_spark_holds_back_the_strike_that_a_rewind_planned_again() {
    let mut desk = Desk::open("last-spark").planning("Strip | Strike");
    desk.advance(1);
    assert_eq!(counsel(&desk), Counsel::Lost);
    desk.rewind(0);
    let (_, keep, flaw, step) = fault(&desk);
    assert_eq!((keep, flaw), (1, Flaw::Hurries(desk.spot(1, 0))));
    assert!(matches!(step, Step::Shift { .. }));
    assert_eq!(obey(&mut desk), Some(6));
}

#[test]
fn one_gardener_moves_a_planned_job_and_plans_none_twice() {
    let mut desk = pressed("one-gardener", "Grow Scrape Dip Lantern");
    let (leads_to, keep, flaw, step) = fault(&desk);
    let delays = Flaw::Delays { spot: desk.spot(0, 0), recipe: desk.recipe("Scrape") };
    assert_eq!((leads_to, keep, flaw), (Some(6), 0, delays));
    assert!(matches!(step, Step::Shift { .. }));
    assert_eq!(obey(&mut desk), Some(5));
    assert_eq!(desk.position().jobs().count(), 4);

    let mut desk = pressed("one-gardener", "Grow Scrape Dip Lantern");
    desk.apply([
        Action::Place { cards: vec![1, 3], workstation: 2 },
        Action::Start { workstation: 2 },
    ]);
    desk.plan.note_start(desk.run.position().jobs().next().unwrap());
    assert_eq!(desk.forecast().jobs.len(), 3);
    assert_eq!(obey(&mut desk), Some(5));
}

#[test]
fn two_torches_is_told_which_torch_to_take() {
    let mut desk = Desk::open("two-torches").planning("Seal Seal Lantern Lantern | Pour Light");
    let (.., flaw, step) = fault(&desk);
    assert_eq!(flaw, Flaw::WrongCopy { spot: flaw.spot(), card: desk.kind("Torch") });
    take(&mut desk, step);
    assert!(matches!(counsel(&desk), Counsel::Sound { step: Step::Play, .. }));
}

#[test]
fn a_job_is_blamed_for_what_it_takes_for_its_wait_or_for_being_stuck() {
    let desk = Desk::open("whose-wick").planning("Scrape | Fill");
    let (spot, card, from) = (desk.spot(1, 0), desk.kind("Twine"), desk.recipe("Dip"));
    let (leads_to, keep, flaw, _) = fault(&desk);
    assert_eq!((leads_to, keep, flaw), (Some(6), 1, Flaw::Takes { spot, card, from }));

    let spot = desk.spot(0, 0);
    let desk = Desk::open("side-by-side").planning("Mend>1 | Grow");
    let bar = Bar { workstation: desk.lane(0), start: 0 };
    assert_eq!(fault(&desk), (Some(5), 1, Flaw::Waits(spot), Step::Shift { spot, bar }));

    let desk = Desk::open("first-light").planning("Grow Grow Lantern");
    let spot = desk.spot(0, 1);
    assert_eq!(fault(&desk), (None, 1, Flaw::Needless(spot), Step::Remove(spot)));
}
