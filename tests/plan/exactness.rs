//! Looking ahead, copies and keys: the plan means one schedule, however it is reached.

use std::collections::{BTreeMap, HashSet};

use beacon_table::game_core::plan::{Choice, Ending, Fate, JobKey, Nudge, Plan};
use beacon_table::game_core::{
    Happening, KindId, Level, Position, RecipeId, Standing, Tick, WorkstationId,
};

use crate::desk::Desk;
use crate::samples::{self, Muddler};

/// Each job's recipe, key and the kinds and lives of its cards, by tick and workstation.
type Record = BTreeMap<(Tick, WorkstationId), (RecipeId, JobKey, Vec<(KindId, Option<Tick>)>)>;

fn note_running(desk: &Desk, record: &mut Record) {
    for (_, at) in desk.position().workstations() {
        let Some(job) = at.job() else { continue };
        let held = desk.position().cards().filter(|(id, _)| at.stack().contains(id));
        let mut cards: Vec<_> = held.map(|(_, card)| (card.kind(), card.life())).collect();
        cards.sort();
        record.insert(
            (job.started(), job.workstation()),
            (job.recipe(), desk.plan.key_of(job), cards),
        );
    }
}

/// Plays a tick, and gives what happened in it.
fn advance(desk: &mut Desk, record: &mut Record) -> Vec<Happening> {
    let mut actions = desk.plan.advance(desk.run.position());
    let tick = actions.pop().unwrap();
    desk.apply(actions);
    note_running(desk, record);
    desk.send(tick).happenings().to_vec()
}

fn finish(mut desk: Desk, mut record: Record) -> (Record, Ending) {
    while desk.position().standing() == Standing::Playing {
        advance(&mut desk, &mut record);
    }
    (record, desk.forecast().ending)
}

fn keys(position: &Position, plan: &Plan) -> Vec<JobKey> {
    let planned = plan.forecast(position).jobs.into_iter().map(|job| {
        let key = plan.key_at(job.spot).unwrap();
        assert_eq!(plan.spot_of(key), Some(job.spot));
        key
    });
    position.jobs().map(|job| plan.key_of(job)).chain(planned).collect()
}

fn key_set(desk: &Desk) -> HashSet<JobKey> {
    let all = keys(desk.position(), &desk.plan);
    assert_eq!(all.iter().map(JobKey::to_string).collect::<HashSet<_>>().len(), all.len());
    all.into_iter().collect()
}

/// Few levels have copies of different lives, so those that do come many times.
fn rich_in_copies() -> Vec<Level> {
    let rich = samples::needing_copies().into_iter().map(|(level, _)| level).cycle();
    samples::levels(1500).into_iter().chain(rich.take(600)).collect()
}

#[test]
fn looking_ahead_gives_what_playing_reaches() {
    let mut muddler = Muddler(1);
    for level in samples::levels(600) {
        let first = muddler.desk(&level, 3, 14);
        let (mut desk, mut happened) = (first.clone(), Vec::new());
        for tick in 0..=level.deadline() + 1 {
            if tick > desk.position().tick() && desk.position().standing() == Standing::Playing {
                happened = advance(&mut desk, &mut Record::new());
            }
            let ahead = first.plan.ahead(first.position(), tick);
            assert_eq!((&ahead.position, &ahead.plan), (desk.position(), &desk.plan));
            assert_eq!(ahead.happened, happened);
            assert_eq!(keys(&ahead.position, &ahead.plan), keys(desk.position(), &desk.plan));
        }
    }
}

#[test]
fn a_rewind_keeps_each_job_with_its_copies_and_key_however_it_was_started() {
    let (mut muddler, mut remembering) = (Muddler(2), 0);
    for level in &rich_in_copies() {
        let (mut desk, mut record) = (Desk::new(level.clone()), Record::new());
        for _ in 0..muddler.below(level.deadline().into()) {
            muddler.start_by_hand(&mut desk);
            muddler.edit(&mut desk);
            if desk.position().standing() == Standing::Playing {
                advance(&mut desk, &mut record);
            }
        }
        muddler.start_by_hand(&mut desk);
        (0..4).for_each(|_| muddler.edit(&mut desk));
        let whole = finish(desk.clone(), record.clone());
        for tick in 0..=desk.position().tick() {
            let (mut rewound, mut past) = (desk.clone(), record.clone());
            rewound.rewind(tick);
            remembering += usize::from(!rewound.plan.to_copies().is_empty());
            past.retain(|&(started, _), _| started < tick);
            assert_eq!(finish(rewound, past), whole, "{} to {tick}", level.to_json());
        }
    }
    assert!(remembering > 500, "{remembering}");
}

#[test]
fn keys_are_unique_and_outlast_every_move() {
    let mut muddler = Muddler(3);
    for level in samples::levels(200) {
        let mut desk = muddler.desk(&level, 3, 6);
        desk.plan = Plan::from_queues(&level, &desk.plan.to_queues());
        for _ in 0..30 {
            let before = key_set(&desk);
            match muddler.below(6) {
                0 => desk.rewind(muddler.below(usize::from(desk.position().tick()) + 1) as Tick),
                1 => muddler.start_by_hand(&mut desk),
                2 => desk.advance(1),
                _ => muddler.edit(&mut desk),
            }
            assert!(key_set(&desk).is_superset(&before));
        }
        let mut started = keys(desk.position(), &desk.plan);
        started.truncate(desk.position().jobs().count());
        desk.plan.clear();
        assert_eq!((keys(desk.position(), &desk.plan), desk.plan), (started, Plan::default()));
    }
}

#[test]
fn a_choice_is_what_the_job_then_takes() {
    let (mut muddler, mut tried) = (Muddler(4), 0);
    for level in rich_in_copies() {
        let desk = muddler.desk(&level, 4, 14);
        for job in desk.forecast().jobs {
            let choices = desk.plan.choices(desk.position(), job.spot);
            assert!(job.fate == Fate::Starts || choices.is_empty());
            for Choice { slot, card, life, .. } in choices {
                let mut chosen = desk.clone();
                chosen.plan.choose(desk.position(), job.spot, slot, life);
                let (record, _) = finish(chosen, Record::new());
                assert!(record[&(job.start, job.spot.workstation)].2.contains(&(card, Some(life))));
                tried += 1;
            }
        }
    }
    assert!(tried > 300, "{tried}");
}

#[test]
fn two_torches_keeps_the_one_torch_through_a_rewind_edits_and_a_save() {
    let mut desk = Desk::open("two-torches").planning("Seal Seal Lantern Lantern | Pour Light");
    let (spot, card) = (desk.spot(0, 1), desk.kind("Torch"));
    let choice = |life, is_taken| Choice { slot: 0, card, life, is_taken };
    assert_eq!(desk.plan.choices(desk.position(), desk.spot(0, 0)), []);
    assert_eq!(desk.plan.choices(desk.position(), spot), [choice(1, true), choice(3, false)]);
    for (slot, life) in [(0, 1), (0, 2), (1, 0), (usize::MAX, 3), (0, 259)] {
        assert!(!desk.plan.choose(desk.run.position(), spot, slot, life));
    }
    assert!(desk.plan.choose(desk.run.position(), spot, 0, 3));
    let (plan, copies) = (desk.plan.clone(), vec![(0, 1, vec![3])]);
    desk.play();
    assert_eq!((desk.position().standing(), desk.position().tick()), (Standing::Won, 7));
    desk.rewind(0);
    assert_eq!((&desk.plan, &desk.plan.to_copies()), (&plan, &copies));

    let nonsense = [(9, 0, vec![1]), (0, 9, vec![1]), (0, 0, vec![1; 7]), (0, 0, vec![200])];
    let stored = Plan::from_queues(desk.level(), &plan.to_queues());
    assert_ne!(stored, plan);
    assert_eq!(stored.with_copies(&copies).with_copies(&nonsense), plan);

    // By tick 3 no Torch has that much life, so the job takes the one that is left.
    let spot = desk.nudge(spot, Nudge::Down).unwrap();
    let spot = desk.shift(spot, desk.lane(1), 3);
    assert_eq!(desk.plan.to_copies(), [(1, spot.index, vec![3])]);
    assert_eq!(desk.forecast().job(spot).map(|it| (it.start, it.fate)), Some((3, Fate::Starts)));
}
