//! Holds every language's catalogue to English, and English to the code.

use std::collections::BTreeSet;

use super::shapes::{self, Shapes, whole};
use super::uses;
use crate::text::language::testing::{ENGLISH, tags};

/// The forms of a card that the game asks for itself.
const OWN_FORMS: [&str; 3] = ["many", "agreement", "found-by"];

fn form_in(id: &str) -> Option<&str> {
    id.strip_prefix("card-")?.split_once('.').map(|(_, form)| form)
}

/// Terms and the forms of cards are each language's own.
fn shared_ids(shapes: &Shapes) -> BTreeSet<&String> {
    shapes.keys().filter(|id| !id.starts_with('-') && form_in(id).is_none()).collect()
}

/// What a check finds in each language, beside English.
fn faults(check: impl Fn(&Shapes, &Shapes) -> Vec<String>) -> Vec<String> {
    let english = shapes::of(ENGLISH);
    let found = tags().into_iter().flat_map(|tag| {
        check(&shapes::of(&tag), &english).into_iter().map(move |fault| format!("{tag}: {fault}"))
    });
    found.collect()
}

#[test]
fn every_language_has_every_message_and_no_other() {
    let found = faults(|own, english| {
        let (own, english) = (shared_ids(own), shared_ids(english));
        let lacking = english.difference(&own).map(|id| format!("{id} is missing"));
        lacking.chain(own.difference(&english).map(|id| format!("{id} is extra"))).collect()
    });
    assert_eq!(found, [""; 0]);
}

#[test]
fn every_message_tells_what_the_english_does() {
    let found = faults(|own, english| {
        // These are a language's own grammar, and tell nothing.
        let ids = shared_ids(english).into_iter().filter(|id| !id.starts_with("cards-"));
        let lost = ids.filter(|id| own.contains_key(*id)).flat_map(|id| {
            let (own, english) = (whole(own, id), whole(english, id));
            let lost = english.telling.difference(&own.arguments);
            let lost = lost.chain(english.variants.symmetric_difference(&own.variants));
            Vec::from_iter(lost.map(|it| format!("{id} differs in {it}")))
        });
        lost.collect()
    });
    assert_eq!(found, [""; 0]);
}

#[test]
fn every_use_gives_a_message_the_arguments_that_it_asks_for() {
    let uses = uses::all();
    let found = faults(|own, _| {
        let unmet = uses.iter().filter(|(id, given)| {
            !own.contains_key(id) || !whole(own, id).arguments.is_subset(given)
        });
        unmet.map(|(id, given)| format!("{id} with {given:?}")).collect()
    });
    assert_eq!(found, [""; 0]);
}

#[test]
fn no_message_or_argument_is_unused() {
    let (english, mut used) = (shapes::of(ENGLISH), BTreeSet::new());
    for (id, given) in uses::all() {
        let shape = whole(&english, &id);
        assert!(id.starts_with("cards-") || given == shape.arguments, "{id} with {given:?}");
        used.extend(shape.references.into_iter().chain([id]));
    }
    let unused: Vec<_> =
        shared_ids(&english).into_iter().filter(|id| !used.contains(*id)).collect();
    assert_eq!(unused, [""; 0]);
}

#[test]
fn a_language_has_just_the_terms_and_forms_that_it_asks_for() {
    let found = faults(|own, english| {
        let asked = |part: fn(&shapes::Shape) -> &BTreeSet<String>| {
            BTreeSet::from_iter(own.values().flat_map(part).map(String::as_str))
        };
        let (forms, references) = (asked(|it| &it.forms), asked(|it| &it.references));
        let is_idle = |id: &&String| match form_in(id) {
            Some(form) => {
                let card = id.split('.').next().unwrap();
                !english.contains_key(card) || !(forms.contains(form) || OWN_FORMS.contains(&form))
            }
            None => id.starts_with('-') && !references.contains(id.split('.').next().unwrap()),
        };
        let known = BTreeSet::from(["CARDS", "AGREEMENT", "DATETIME"]);
        let unknown = Vec::from_iter(
            asked(|it| &it.functions).difference(&known).map(|it| format!("{it}() is unknown")),
        );
        own.keys().filter(is_idle).map(|id| format!("{id} is unused")).chain(unknown).collect()
    });
    assert_eq!(found, [""; 0]);
}
