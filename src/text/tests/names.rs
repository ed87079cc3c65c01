//! Cards and recipes in each language.

use super::in_every_language;
use crate::game_core::book::BOOK;
use crate::game_core::deck::DECK;
use crate::game_core::level::Draft;
use crate::game_core::{Kind, Level, name};
use crate::store::editor::{new_recipe, starter};
use crate::testing::level;
use crate::text::cards::{self, Cards};
use crate::text::language::testing::language;
use crate::text::{recipes, tr};
use crate::view::editor::{Looks, pages, renamed, spelt};

#[test]
fn a_shown_name_stands_for_one_card_or_recipe() {
    let clashes = |names: Vec<&str>, shown: fn(&str) -> String| -> Vec<String> {
        let is_taken = |own: &str, other: &str| {
            own != other && [other, &shown(other)].iter().any(|it| name::same(it, &shown(own)))
        };
        let clashing = names.iter().filter(|own| names.iter().any(|other| is_taken(own, other)));
        clashing.map(|own| format!("{own} is shown as {}", shown(own))).collect()
    };
    let found = in_every_language(|| {
        let cards = clashes(DECK.iter().map(|card| card.name).collect(), cards::shown);
        [cards, clashes(BOOK.iter().map(|page| page.name).collect(), recipes::shown)].concat()
    });
    assert_eq!(found, [""; 0]);
}

#[test]
fn the_editor_finds_every_card_and_recipe_by_either_name() {
    let looks = Looks::of(&starter());
    let found = in_every_language(|| {
        let is_lost = |card: &&str| {
            let typings = [cards::shown(card).to_lowercase(), card.to_uppercase()];
            typings.iter().any(|typed| {
                let offers = looks.offers(typed);
                !offers.iter().any(|face| face.name == *card)
                    || spelt(typed, &offers).as_deref() != Some(card)
            })
        };
        let is_unfound = |it: &&str| pages(&recipes::shown(it)).iter().all(|page| page.name != *it);
        let lost = DECK.iter().map(|card| card.name).filter(is_lost);
        lost.chain(BOOK.iter().map(|page| page.name).filter(is_unfound)).map(String::from).collect()
    });
    assert_eq!(found, [""; 0]);
}

#[test]
fn an_authors_own_card_comes_before_one_that_is_shown_under_its_name() {
    language("de").speak();
    let (mut draft, own) = (starter(), cards::shown("Seed"));
    let spelt = |draft: &Draft| spelt(&own, &Looks::of(draft).offers(&own)).unwrap();
    assert_eq!([spelt(&draft), renamed(&draft, own.clone())], ["Seed", "Seed"]);
    draft.table.push(own.clone());
    assert_eq!([spelt(&draft), renamed(&draft, own.clone())], [own.clone(), own]);
}

#[test]
fn an_authors_own_names_are_never_translated() {
    let file = br#"{"format": 1, "title": "Cave", "table": ["Torch", "seed", "iPad", "Jar"], "goal": ["Buoy"],
        "deadline": 9, "recipes": [{"name": "grow", "releases": ["Torch"], "creates": ["Buoy"], "ticks": 4}]}"#;
    let level = Level::read(file).unwrap();
    language("ja").speak();
    let is_kept = |(id, kind): (_, &Kind)| cards::name(&level, id) == kind.name();
    assert_eq!(Vec::from_iter(level.kinds().map(is_kept)), [true, true, true, false, false]);
    assert_eq!(["grow", "Recipe 05"].map(recipes::shown), ["grow", "Recipe 05"]);
    assert!(!recipes::shown(&new_recipe(&starter()).name).contains("Recipe"));
}

#[test]
fn english_gives_articles_and_plurals_to_the_decks_cards_alone() {
    let placed = |names: &[&str]| tr!("reply-taken", cards = Cards::named(names));
    for (names, told) in [
        (&["Ember"][..], "The Ember is"),
        (&["Shards"], "The Shards are"),
        (&["Child", "Child", "Oil"], "The two Children and Oil are"),
        (&["Oil", "Oil"], "2 × Oil are"),
        (&["iPad", "Seed"], "iPad and Seed are"),
    ] {
        assert_eq!(placed(names), format!("{told} back on the table."));
    }
    let lacking = Cards::named(["Ember", "Wax", "Torch", "Torch", "Moon"]);
    assert_eq!(tr!("forecast-lacking", cards = lacking), "an Ember, Wax, two Torches and Moon");
}

#[test]
fn the_picker_takes_a_reading_that_fits_one_card() {
    let spelt = |typed: &str| spelt(typed, &Looks::of(&starter()).offers(typed)).unwrap();
    language("ja").speak();
    assert_eq!(["たね", "た"].map(spelt), ["Seed", "た"]);
    language("fr").speak();
    assert_eq!(["rateau", "maree"].map(spelt), ["Rake", "maree"]);
}

#[test]
fn a_card_is_renamed_to_one_that_turns_only_where_the_level_will_show_it_so() {
    language("de").speak();
    let (typed, turning) = (cards::shown("Keeper"), Draft::from(&level("the-landing")));
    assert_eq!(renamed(&turning, typed.clone()), "Keeper");
    assert_eq!(renamed(&starter(), typed.clone()), typed);

    let own = Draft { table: vec!["Keeper".to_owned()], ..starter() };
    assert_eq!(Looks::of(&own).find("Keeper").unwrap().card.bare(), "Keeper");
}
