//! What the timeline is told: the end, the goal, the waits and the bands.

use beacon_table::game_core::plan::{Band, Ending, Fate, Reason, Stretch, Wait};
use beacon_table::game_core::{Location, Tick};
use serde_json::json;

use crate::desk::Desk;
use crate::samples::{self, Muddler};

#[test]
fn the_plan_ends_with_its_win_or_its_last_job() {
    for (queues, end) in
        [("", 0), ("Lantern", 0), ("Grow>1", 3), ("Mend>4", 5), ("Grow Lantern Grow | Mend", 4)]
    {
        assert_eq!(Desk::open("side-by-side").planning(queues).forecast().end(), end, "{queues}");
    }
    let mut desk = Desk::open("side-by-side").planning("Grow");
    desk.advance(1);
    assert_eq!(desk.forecast().end(), 2);
    desk.advance(2);
    assert_eq!(desk.forecast().end(), 3);
}

#[test]
fn the_goal_counts_no_more_than_is_wanted_and_dates_a_card_by_its_name() {
    let garden = Desk::from_json(&json!({
        "format": 2, "title": "Garden", "table": ["Bud", "Bed", "Bee"], "goal": ["Flower", "Flower", "Honey"],
        "deadline": 7, "cards": [{"name": "Bud", "lasts": 3, "becomes": "Flower"}],
        "recipes": [
            {"name": "Grow", "releases": ["Bed"], "creates": ["Flower"], "ticks": 2},
            {"name": "Sip", "releases": ["Bee", "Flower"], "creates": ["Honey"], "ticks": 9},
            {"name": "Crush", "consumes": ["Flower"], "creates": ["Honey"], "ticks": 9},
        ],
    }));
    for (queues, made) in [
        ("", (0, None)),
        ("Grow", (1, Some(2))),
        ("Grow Grow Grow", (2, Some(3))),
        ("Sip", (1, Some(3))),
        ("Crush", (0, None)),
    ] {
        let desk = garden.clone().planning(queues);
        assert_eq!(desk.forecast().made(desk.kind("Flower")), made, "{queues}");
        assert_eq!(desk.forecast().made(desk.kind("Bed")), (0, None));
    }
}

#[test]
fn a_wait_names_the_last_card_the_cards_that_must_meet_or_none_for_a_hold() {
    for (level, queues, (lane, index), from, until, cards) in [
        ("side-by-side", "Grow Lantern | Mend", (0, 1), 2, 3, &["Jar"][..]),
        ("side-by-side", "Grow Lantern>3 | Mend", (0, 1), 2, 3, &["Jar"]),
        ("side-by-side", "Grow Lantern>4 | Mend", (0, 1), 2, 4, &[]),
        ("one-gardener", "Grow | Scrape", (1, 0), 0, 2, &["Gardener"]),
        ("the-harbour-bar", "Paddle Fill Launch", (0, 2), 3, 13, &["Boat", "High Tide"]),
    ] {
        let desk = Desk::open(level).planning(queues);
        let cards = cards.iter().map(|name| desk.kind(name)).collect();
        assert_eq!(
            desk.forecast().waits(),
            [Wait { spot: desk.spot(lane, index), from, until, cards }]
        );
    }
}

#[test]
fn a_band_is_stretched_by_the_work_that_holds_its_card() {
    let mut desk = Desk::open("the-harbour-bar").planning("Paddle Fill Launch");
    let stretch = |name, from, until, held: &[(Tick, Tick)]| Stretch {
        kind: desk.kind(name),
        from,
        until,
        held: held.to_vec(),
    };
    let stretches = vec![
        stretch("Low Tide", 0, 5, &[(0, 2)]),
        stretch("High Tide", 5, 8, &[]),
        stretch("Low Tide", 8, 11, &[]),
        stretch("High Tide", 11, 14, &[(13, 14)]),
    ];
    let (bands, card) = (desk.plan.bands(&desk.run), desk.position().cards().nth(2).unwrap().0);
    assert_eq!((bands.len(), &bands[0]), (2, &Band { card, is_cycle: true, stretches }));
    desk.advance(6);
    assert_eq!(desk.plan.bands(&desk.run), bands);

    let desk = Desk::open("two-torches");
    let band = &desk.plan.bands(&desk.run)[0];
    let spans: Vec<_> = band.stretches.iter().map(|it| (it.from, it.until)).collect();
    assert_eq!((band.is_cycle, spans), (false, vec![(0, 3), (3, 5)]));
}

#[test]
fn ends_waits_and_bands_agree_with_looking_ahead() {
    let mut muddler = Muddler(1);
    for level in samples::levels(600) {
        let desk = muddler.desk(&level, 3, 14);
        let (forecast, now) = (desk.forecast(), desk.position().tick());
        let last = desk.plan.ahead(desk.position(), Tick::MAX).position;
        let work =
            last.jobs().map(|job| job.completes().min(level.deadline())).fold(now, Tick::max);
        assert_eq!(
            forecast.end(),
            if let Ending::Wins(tick) = forecast.ending { tick } else { work }
        );

        for job in forecast.jobs.iter().filter(|job| job.fate == Fate::Starts) {
            let lane = last.jobs().filter(|it| it.workstation() == job.spot.workstation);
            let idle = lane
                .filter(|it| it.started() < job.start)
                .map(|it| it.completes())
                .fold(now, Tick::max);
            let wait = forecast.waits().iter().find(|wait| wait.spot == job.spot);
            assert_eq!(
                wait.map(|it| (it.from, it.until)),
                (idle < job.start).then_some((idle, job.start))
            );
            assert!(wait.is_none_or(|it| !it.cards.is_empty() || job.hold == job.start));
        }

        let bands = desk.plan.bands(&desk.run);
        for tick in now..last.tick() {
            for (id, card) in desk.plan.ahead(desk.position(), tick).position.cards() {
                let band = bands.iter().find(|band| band.card == id);
                assert!(band.is_some() || level.kind(card.kind()).becomes().is_none());
                let Some(band) = band else { continue };
                let stretch = band.stretches.iter().find(|it| (it.from..it.until).contains(&tick));
                let is_spent = matches!(card.location(), Location::Consumed | Location::Wilted);
                assert_eq!(stretch.map(|it| it.kind), (!is_spent).then_some(card.kind()));
            }
        }
    }
}

#[test]
fn a_card_that_is_missing_for_good_is_blamed_before_the_clock() {
    let last_fate = |desk: &Desk| desk.forecast().jobs.last().unwrap().fate;
    let desk = Desk::open("the-harbour-bar").planning("Paddle Fill Launch Rushlight");
    let reason = Reason::UsedUp { card: desk.kind("Oil"), by: desk.recipe("Fill") };
    assert_eq!(last_fate(&desk), Fate::Stuck(reason));
    assert_eq!(last_fate(&desk.planning("Paddle Fill Launch Crush")), Fate::Stuck(Reason::NoTime));

    let desk = Desk::from_json(&json!({
        "format": 1, "title": "Dew", "table": ["Well"], "goal": ["Pool"], "deadline": 3, "workstations": 2,
        "recipes": [
            {"name": "Draw", "releases": ["Well"], "creates": ["Dew"], "ticks": 3},
            {"name": "Pour", "consumes": ["Dew", "Dew"], "creates": ["Pool"], "ticks": 1},
        ],
    }))
    .planning("Draw | Pour");
    assert_eq!(last_fate(&desk), Fate::Stuck(Reason::NothingMakes(desk.kind("Dew"))));
}
