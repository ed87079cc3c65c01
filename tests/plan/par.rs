//! Par can be had with the plan's gestures alone.

use beacon_table::game_core::daily::{self, Date};
use beacon_table::game_core::plan::{Fate, Planned};
use beacon_table::game_core::solve::{Budget, Verdict, solve};
use beacon_table::game_core::{Level, Standing};

use crate::desk::Desk;

/// Presses Plan for each job of a par schedule, and drags the bar if it lands wrongly.
fn reach_par(level: Level) {
    let mut desk = Desk::new(level);
    let Verdict::Solved(schedule) = solve(desk.position(), Budget::default()) else {
        panic!("{} has no par", desk.level().title());
    };
    for wanted in schedule.starts() {
        let before = desk.forecast().jobs;
        let spot = desk.add(wanted.recipe());
        let after = desk.forecast();
        let is_on_time = |job: &Planned| job.fate == Fate::Starts && job.start == wanted.tick();
        if after.job(spot).is_some_and(is_on_time)
            && before.iter().all(|it| after.jobs.contains(it))
        {
            continue;
        }
        let ends = |job: &Planned| job.start + desk.level().recipe(job.recipe).ticks();
        let is_free = |at: &_| {
            before.iter().all(|job| job.spot.workstation != *at || ends(job) <= wanted.tick())
        };
        let lane = desk.position().workstations().map(|(at, _)| at).find(is_free).unwrap();
        desk.shift(spot, lane, wanted.tick());
    }
    let lanes = desk.lanes();
    desk.play();
    let end = (desk.position().standing(), desk.position().tick());
    assert_eq!(end, (Standing::Won, schedule.par()), "{}: {lanes}", desk.level().title());
}

#[test]
fn on_every_campaign_level() {
    for entry in std::fs::read_dir("static/levels").unwrap() {
        reach_par(Level::read(&std::fs::read(entry.unwrap().path()).unwrap()).unwrap());
    }
}

#[test]
fn on_every_daily_of_2027() {
    let new_year: Date = "2027-01-01".parse().unwrap();
    for day in 0..365 {
        reach_par(daily::level(new_year.plus_days(day).unwrap()));
    }
}
