use super::{Judge, Judgement, Obvious, Twist, TwistSearch, longest_chain_first, luck};
use crate::campaign;
use crate::game_core::level::Part;
use crate::game_core::solve::{Budget, Verdict, solve};
use crate::game_core::{Level, Position, Tick, daily};

fn made(fields: &str) -> Level {
    let text = format!(r#"{{"format": 2, "title": "Test", {fields}}}"#);
    Level::read(text.as_bytes()).unwrap()
}

fn par(level: &Level) -> Tick {
    match solve(&Position::opening(level.clone()), Budget::default()) {
        Verdict::Solved(schedule) => schedule.par(),
        other => panic!("{other:?} for {}", level.to_json()),
    }
}

fn judged(level: &Level) -> Judgement {
    let mut judge = Judge::new(&Position::opening(level.clone()), par(level));
    std::iter::repeat_with(|| judge.advance()).flatten().next().unwrap()
}

fn twists(level: &Level) -> Vec<Twist> {
    let mut search = TwistSearch::new(level, par(level));
    while !search.advance() {}
    search.found().to_vec()
}

fn names<'a>(level: &'a Level, parts: &[Part]) -> Vec<&'a str> {
    let name = |part: &Part| match *part {
        Part::Recipe(recipe) => level.recipe(recipe).name(),
        Part::Card(kind) => level.kind(kind).name(),
    };
    parts.iter().map(name).collect()
}

const TWO_WAYS: &str = r#""table": ["Clay", "Shards", "Hammock"], "goal": ["Jar"], "deadline": 1,
    "recipes": [
    {"name": "Fire", "consumes": ["Clay"], "creates": ["Jar"], "ticks": 4},
    {"name": "Fuse", "consumes": ["Shards"], "creates": ["Jar"], "ticks": 1},
    {"name": "Doze", "releases": ["Hammock"], "creates": ["Dream"], "ticks": 1}]"#;

#[test]
fn a_judgement_tells_padding_from_what_lures_the_obvious_plan() {
    let level = made(TWO_WAYS);
    let judgement = judged(&level);
    assert_eq!((judgement.par, judgement.obvious), (1, Obvious::Wins(4)));
    assert_eq!((judgement.luck, judgement.fair_deadline()), (Some(34), 4));
    assert_eq!(names(&level, &judgement.lures), ["Fire", "Clay"]);
    assert_eq!(names(&level, &judgement.spare), ["Doze", "Hammock"]);
}

#[test]
fn the_obvious_plan_counts_on_a_card_that_will_turn() {
    let level = made(
        r#""table": ["Seed"], "goal": ["Flower"], "deadline": 9,
        "cards": [{"name": "Bud", "lasts": 3, "becomes": "Flower"}],
        "recipes": [{"name": "Plant", "consumes": ["Seed"], "creates": ["Bud"], "ticks": 1}]"#,
    );
    let judgement = judged(&level);
    assert_eq!((judgement.obvious, judgement.luck), (Obvious::Wins(4), Some(100)));
    assert_eq!((judgement.spare, judgement.lures), (vec![], vec![]));
}

#[test]
fn a_daily_is_judged_as_its_dealer_judged_it() {
    for day in 1..=7 {
        let level = daily::level(daily::Date::new(2027, 3, day).unwrap());
        let (judgement, opening) = (judged(&level), Position::opening(level.clone()));
        assert_eq!(judgement.obvious, Obvious::Wins(longest_chain_first(&opening).unwrap()));
        assert_eq!(judgement.luck, Some(luck(&opening, judgement.par).percent()));
        assert_eq!(judgement.fair_deadline(), level.deadline());
    }
}

#[test]
fn every_campaign_level_is_small_enough_to_judge_whole() {
    for entry in campaign::entries() {
        let Judgement { obvious, luck, is_partial, .. } = judged(&entry.level());
        assert!(obvious != Obvious::Unknown && luck.is_some() && !is_partial, "{}", entry.id);
    }
}

#[test]
fn a_tangle_of_recipes_is_given_up_on() {
    let recipe = |(from, to): (usize, usize)| {
        format!(
            r#"{{"name": "R{from}-{to}", "consumes": ["C{from}", "C{to}"], "ticks": 1,
            "creates": ["C{}", "C{}"]}}"#,
            (from + to) % 9 + 1,
            from * to % 9 + 1
        )
    };
    let pairs = (0..9).flat_map(|to| (0..=to).map(move |from| (from, to)));
    let level = made(&format!(
        r#""table": ["C0", "C0", "C0"], "goal": ["C1", "C9"], "deadline": 99, "recipes": [{}]"#,
        pairs.map(recipe).collect::<Vec<_>>().join(",")
    ));
    assert_eq!(super::obvious_plan(&level), Obvious::Unknown);
}

#[test]
fn every_twist_makes_the_obvious_plan_a_near_miss() {
    let mut offered = 0;
    for entry in campaign::entries().step_by(6) {
        for twist in twists(&entry.level()) {
            let level = twist.draft.check().unwrap();
            assert_eq!((par(&level), level.deadline()), (twist.par, twist.par + 2));
            assert_eq!(longest_chain_first(&Position::opening(level)), Some(twist.obvious));
            assert!(twist.obvious > twist.par);
            offered += 1;
        }
    }
    assert!(offered >= 20, "{offered}");
}

#[test]
fn no_twist_is_offered_that_would_pass_the_last_tick() {
    let level = made(
        r#""table": ["Egg"], "goal": ["Hen"], "deadline": 99,
        "recipes": [{"name": "Hatch", "consumes": ["Egg"], "creates": ["Hen"], "ticks": 99}]"#,
    );
    assert_eq!(twists(&level), []);
}
