//! Holds generated levels to their terms, by the game's own rules and plans rather than by the
//! generator's. `tests/nightly.rs` pins the dated levels.

use std::collections::{HashMap, HashSet};

use super::dealer::Deal;
use super::edition::{PAGE_COUNT, becomes, lasts, page_at};
use super::obvious::ObviousPlan;
use super::{Dealer, Night, wording};
use crate::game_core::book::BOOK;
use crate::game_core::daily::Date;
use crate::game_core::dealing::{Card, Dice};
use crate::game_core::judge::longest_chain_first;
use crate::game_core::level::{Draft, Part};
use crate::game_core::plan::{Ending, Plan};
use crate::game_core::solve::{Budget, Verdict, par_using, solve};
use crate::game_core::{KindId, Level, Position, Tick, checksum, deck};

pub fn par_of(level: &Level) -> Option<Tick> {
    match solve(&Position::opening(level.clone()), Budget::default()) {
        Verdict::Solved(schedule) => Some(schedule.par()),
        Verdict::Impossible => None,
        Verdict::Unknown => panic!("{}", level.to_json()),
    }
}

/// Where the rule of play ends, with each job on the lowest idle workstation.
pub fn obvious_run(level: &Level) -> Position {
    let mut position = Position::opening(level.clone());
    let obvious = ObviousPlan::new(&position).unwrap();
    for now in 0..obvious.wins {
        for &(_, recipe) in obvious.starts.iter().filter(|start| start.0 == now) {
            let (idle, _) = position.workstations().find(|(_, it)| it.job().is_none()).unwrap();
            position.start_with(&position.cards_for(recipe, idle).unwrap(), idle);
        }
        position.resolve_tick();
    }
    position
}

/// Each workstation's recipe indices and holds.
pub type Queues = Vec<Vec<(usize, Tick)>>;

/// The obvious plan where it ran, and as pressed with ties in the rule's order and in the book's.
fn obvious_layouts(level: &Level) -> Vec<Queues> {
    let (opening, mut ran) = (Position::opening(level.clone()), Queues::new());
    ran.resize(level.workstations(), Vec::new());
    for job in obvious_run(level).jobs() {
        ran[job.workstation().index()].push((job.recipe().index(), 0));
    }
    let (mut starts, mut layouts) = (ObviousPlan::new(&opening).unwrap().starts, vec![ran]);
    for _ in 0..2 {
        let mut plan = Plan::default();
        starts.iter().for_each(|&(_, recipe)| _ = plan.add(&opening, recipe));
        let mut pressed = plan.to_queues();
        pressed.resize(level.workstations(), Vec::new());
        layouts.push(pressed);
        starts.sort_unstable();
    }
    layouts
}

/// Each plan that is at most one edit away, with no hold on the job that is added or moved.
pub fn neighbours(queues: &Queues, level: &Level) -> HashSet<Queues> {
    let mut found = HashSet::from([queues.clone()]);
    let mut lifted: Vec<_> = (0..level.recipes().len()).map(|it| (it, queues.clone())).collect();
    for (lane, index) in spots(queues, 0) {
        let mut rest = queues.clone();
        lifted.push((rest[lane].remove(index).0, rest.clone()));
        found.insert(rest);
    }
    for (recipe, rest) in lifted {
        for (lane, index) in spots(&rest, 1) {
            let mut edited = rest.clone();
            edited[lane].insert(index, (recipe, 0));
            found.insert(edited);
        }
    }
    found
}

fn spots(queues: &Queues, beyond: usize) -> impl Iterator<Item = (usize, usize)> {
    let lanes = queues.iter().enumerate();
    lanes.flat_map(move |(lane, queue)| (0..queue.len() + beyond).map(move |index| (lane, index)))
}

/// The cards of each family that a night must have. Sunday may have any two.
fn families(night: Night, level: &Level) -> Vec<Vec<KindId>> {
    let all: [&[&str]; 6] = [
        &["Bud"],
        &["Torch", "Wet Wood"],
        &["Keeper", "Dozing Keeper"],
        &["High Tide", "Low Tide"],
        &["Boat", "Far Sail"],
        &["Sleeping Child"],
    ];
    let wanted = match night {
        Night::Harbour => &all[3..5],
        Night::Vigil => &all,
        _ => &all[night as usize..=night as usize],
    };
    let kinds = |names: &&[&str]| {
        level.kinds().filter(|(_, kind)| names.contains(&kind.name())).map(|it| it.0).collect()
    };
    wanted.iter().map(kinds).collect()
}

fn without(level: &Level, family: &[KindId]) -> Level {
    let mut rest = level.clone();
    for (id, recipe) in level.recipes().collect::<Vec<_>>().into_iter().rev() {
        if recipe.stack().iter().chain(recipe.creates()).any(|card| family.contains(card)) {
            rest = rest.without(Part::Recipe(id));
        }
    }
    let laid = level.table().iter().filter(|card| family.contains(card));
    laid.fold(rest, |rest, &card| rest.without(Part::Card(card)))
}

/// What is quick enough to ask of every date.
fn assert_outline(night: Night, Deal { level, par }: &Deal) {
    let (opening, file) = (Position::opening(level.clone()), level.to_json());
    assert_eq!(par_of(level), Some(*par), "{file}");
    assert!((2..=6).contains(&(level.deadline() - par)) && level.deadline() <= 16, "{file}");
    assert!(longest_chain_first(&opening).is_some_and(|obvious| obvious > *par), "{file}");
    let (cards, recipes) = if night == Night::Vigil { (14, 8) } else { (12, 7) };
    assert!(level.table().len() <= cards && level.recipes().len() <= recipes, "{file}");
    assert!(level.workstations() <= 2, "{file}");
    assert!(level.title().len() <= 32 && level.hint().or(level.insight()).is_none(), "{file}");

    // The generator does not ask where a press puts a job, since that is not promised.
    let judged = ObviousPlan::new(&opening).unwrap().layouts(level);
    let judged = judged.iter().map(|queues| queues.iter().map(|it| it.iter().map(|id| id.index())));
    let judged: Vec<Vec<Vec<_>>> = judged.map(|it| it.map(Iterator::collect).collect()).collect();
    for layout in obvious_layouts(level).iter().filter(|_| night.weekday() >= 3) {
        let mut queues: Vec<Vec<_>> =
            layout.iter().map(|queue| queue.iter().map(|job| job.0).collect()).collect();
        queues.sort();
        assert!(judged.contains(&queues), "{file}");
    }
}

fn assert_terms(night: Night, deal: &Deal) {
    assert_outline(night, deal);
    let (level, par) = (&deal.level, deal.par);
    let (opening, file) = (Position::opening(level.clone()), level.to_json());

    let is_needed =
        |family: &&Vec<_>| par_of(&without(&level.with_deadline(par), family)).is_none();
    let needed = families(night, level).iter().filter(is_needed).count();
    assert!(needed > usize::from(night.weekday() >= 5), "{file}");
    // A card that could only have come by turning is then unsupplied, and the draft is refused.
    let mut still = Draft::from(level);
    still.cards.retain(|card| card.becomes.is_empty());
    assert_ne!(still.check().ok().and_then(|still| par_of(&still)), Some(par), "{file}");

    // No recipe is padding: with some choice of the others, it makes a win come sooner.
    let (count, mut pars) = (level.recipes().len(), HashMap::new());
    let mut par_with = |some: usize| {
        let find = || par_using(&opening, level.deadline(), &|id| some >> id.index() & 1 == 1);
        *pars.entry(some).or_insert_with(find)
    };
    for bit in (0..count).map(|recipe| 1 << recipe) {
        let mut choices = (0..1 << count).rev().filter(|some| some & bit != 0);
        assert!(choices.any(|some| par_with(some) != par_with(some ^ bit)), "{file}");
    }

    let layouts = obvious_layouts(level).into_iter().filter(|_| night.weekday() >= 3);
    let near: HashSet<_> = layouts.flat_map(|queues| neighbours(&queues, level)).collect();
    for plan in near.iter().map(|queues| Plan::from_queues(level, queues)) {
        assert_ne!(plan.forecast(&opening).ending, Ending::Wins(par), "{file}");
    }
}

/// The rules and the words of a level.
fn content(level: &Level) -> String {
    let (table, brief) = (level.names(level.table()).join(","), level.brief().unwrap());
    format!("{}|{brief}|{table}|{}\n", level.title(), level.fingerprint())
}

#[test]
fn two_weeks_meet_their_terms() {
    for day in 1..=14 {
        let date = Date::new(2027, 2, day).unwrap();
        assert_terms(Night::of(date), &Dealer::nightly(date).finish());
    }
}

/// If the hash fails, shared addresses have changed. Mend the generator, not the hash.
#[test]
fn practice_levels_meet_their_terms_and_never_change() {
    let mut contents = String::new();
    for night in Night::ALL {
        let [first, last] = [0, u32::MAX].map(|seed| Dealer::practice(night, seed).finish());
        assert_terms(night, &first);
        assert_ne!(first, last);
        contents += &(content(&first.level) + &content(&last.level));
    }
    assert_eq!(checksum::hex(contents.as_bytes()), "28d1e265");
}

#[test]
#[ignore = "it takes about ten minutes, with --release"]
fn every_date_has_a_level_that_is_new_in_its_year() {
    let (mut contents, mut puzzles) = (String::new(), HashSet::new());
    for date in std::iter::successors(Some(Date::FIRST), |date| date.plus_days(1)) {
        let (night, deal) = (Night::of(date), Dealer::nightly(date).finish());
        (if date.year() == 2027 { assert_terms } else { assert_outline })(night, &deal);
        let Draft { table, mut goal, recipes, .. } = Draft::from(&deal.level);
        goal.sort();
        let recipes: Vec<_> = recipes.into_iter().map(|recipe| recipe.name).collect();
        assert!(puzzles.insert((date.year(), table, goal, recipes)), "{date}");
        contents += &content(&deal.level);
    }
    assert_eq!(checksum::hex(contents.as_bytes()), "e4bd1dc0");
}

#[test]
fn a_dealer_pauses_as_it_works_and_deals_once() {
    let mut dealer = Dealer::practice(Night::Vigil, 1);
    assert!(std::iter::repeat_with(|| dealer.advance()).take_while(Option::is_none).count() > 1);
    assert_eq!(dealer.advance(), None);
}

#[test]
fn the_edition_agrees_with_the_book_and_the_deck() {
    for (number, recipe) in BOOK.iter().enumerate().take(PAGE_COUNT) {
        assert_eq!(page_at(number).draft(), recipe.draft());
    }
    for (place, card) in Card::ALL.into_iter().enumerate() {
        let known = deck::find(card.name()).unwrap();
        assert_eq!((card as usize, known.lasts), (place, lasts(card).map(Tick::from)));
        assert_eq!(known.becomes.map(|next| next.name), becomes(card).map(Card::name));
    }
}

#[test]
fn a_brief_counts_the_lights_and_asks_for_any_other_card_last() {
    let goal = [Card::Lighthouse, Card::Lighthouse, Card::GlowJar, Card::Keeper];
    let (title, brief) = wording::title_and_brief(&mut Dice::new(0), Night::Keeper, &goal, 13);
    assert!(title.starts_with("Lighthouses "), "{title}");
    let task = ". Make two Lighthouses and a Glow Jar, and have the Keeper awake, by tick 13.";
    assert!(brief.ends_with(task), "{brief}");
}
