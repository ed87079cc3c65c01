use super::{Judge, Judgement, Obvious, Twist, TwistSearch, longest_chain_first, luck};
use crate::campaign;
use crate::game_core::level::Part;
use crate::game_core::solve::{Budget, Verdict, solve};
use crate::game_core::{Level, Position, RecipeId, Tick, daily};
use crate::text::judgement::{Finding, findings};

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

fn twists(level: &Level, pinned: Option<RecipeId>) -> Vec<Twist> {
    let mut search = TwistSearch::new(level, par(level), pinned);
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
        for twist in twists(&entry.level(), None) {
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
    assert_eq!(twists(&level, None), []);
}

#[test]
fn no_twist_lets_par_do_without_the_pinned_recipe() {
    let needs = |twist: &Twist, recipe| {
        let without = twist.draft.check().unwrap().without(Part::Recipe(recipe));
        let opening = Position::opening(without.with_deadline(twist.par));
        solve(&opening, Budget::default()) == Verdict::Impossible
    };
    let (mut offered, mut needless_unpinned) = (0, 0);
    for level in campaign::entries().take(12).step_by(4).map(|entry| entry.level()) {
        let unpinned = twists(&level, None);
        for (recipe, _) in level.recipes() {
            needless_unpinned += unpinned.iter().filter(|twist| !needs(twist, recipe)).count();
            let pinned = twists(&level, Some(recipe));
            assert!(pinned.iter().all(|twist| needs(twist, recipe)), "{}", level.title());
            offered += pinned.len();
        }
    }
    assert!(offered >= 10 && needless_unpinned > 0, "{offered} {needless_unpinned}");
}

#[test]
fn a_pinned_recipe_that_par_does_not_need_counts_against_the_level() {
    let level = made(TWO_WAYS);
    let about = |recipe| {
        let all = findings(&level, &judged(&level), Some(RecipeId::at(recipe)));
        all.into_iter().find(|it| it.words.contains("pinned")).map(|it| (it.is_good, it.words))
    };
    assert_eq!(about(0), Some((Some(false), "Fire is pinned, but par does not need it.".into())));
    assert_eq!(about(1), None);
}

fn about_luck(level: &Level) -> Finding {
    findings(level, &judged(level), None).remove(1)
}

/// Four jobs in a row, which leave no choice, beside some other recipes.
fn chain_beside(others: &str) -> Level {
    made(&format!(
        r#""table": ["A", "Child", "Boat"], "goal": ["E"], "deadline": 9,
        "cards": [{{"name": "Sail", "lasts": 1, "becomes": "Boat"}}], "recipes": [
        {{"name": "One", "consumes": ["A"], "creates": ["B"], "ticks": 1}},
        {{"name": "Two", "consumes": ["B"], "creates": ["C"], "ticks": 1}},
        {{"name": "Three", "consumes": ["C"], "creates": ["D"], "ticks": 1}},
        {{"name": "Four", "consumes": ["D"], "creates": ["E", "Sail"], "ticks": 1}}, {others}]"#
    ))
}

#[test]
fn low_luck_is_no_praise_where_random_play_can_go_round_for_ever() {
    for (others, blame) in [
        (
            r#"{"name": "Paddle", "releases": ["Child"], "creates": ["Shell"], "ticks": 1}"#,
            "Paddle uses",
        ),
        (r#"{"name": "Wave", "consumes": ["Boat"], "creates": ["Sail"], "ticks": 1}"#, "Wave uses"),
        (
            r#"{"name": "Doze", "consumes": ["Child"], "creates": ["Dream"], "ticks": 1},
            {"name": "Wake", "consumes": ["Dream"], "creates": ["Child"], "ticks": 1}"#,
            "Doze and Wake use",
        ),
    ] {
        let Finding { is_good, words } = about_luck(&chain_beside(others));
        assert!(is_good.is_none() && words.contains(&format!("{blame} nothing up")), "{words}");
    }
    let harbour = campaign::find("the-harbour-bar").unwrap().level();
    assert_eq!(about_luck(&harbour).is_good, None);
}

#[test]
fn luck_is_still_judged_where_it_means_something() {
    let used_up = r#"{"name": "Tire", "consumes": ["Child"], "creates": ["Shell"], "ticks": 1}"#;
    let too_late = r#"{"name": "Admire", "releases": ["E"], "creates": ["Shell"], "ticks": 1}"#;
    assert_eq!(about_luck(&chain_beside(&format!("{used_up}, {too_late}"))).is_good, Some(true));
    // Doze is endless, yet random play makes par a third of the time.
    assert_eq!(about_luck(&made(TWO_WAYS)).is_good, Some(false));
}
