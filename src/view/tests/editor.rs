use crate::game_core::level::{CardDraft, Draft};
use crate::store::editor::starter;
use crate::view::editor::{Looks, about_art, meant};

#[test]
fn typing_stands_for_the_nearest_card_or_else_a_new_one() {
    let looks = Looks::of(&starter());
    let typed = ["gar", "wood", "CHILD", "tide", " Moth "];
    let cards = typed.map(|typed| meant(typed, &looks.offers(typed)).unwrap());
    assert_eq!(cards, ["Gardener", "Woodpile", "Child", "High Tide", "Moth"]);
    assert_eq!(meant(" ", &looks.offers(" ")), None);
}

#[test]
fn a_picture_that_cannot_be_shown_says_why() {
    let about = |art: &str| {
        let entry = CardDraft { name: "Jar".into(), art: art.into(), ..CardDraft::default() };
        let looks = Looks::of(&Draft { cards: vec![entry.clone()], ..starter() });
        about_art(&entry, looks.find("jar").unwrap())
    };
    assert!(about("dragon").unwrap().contains(r#"no picture called "dragon""#));
    assert!(about("torch").unwrap().contains("where a card turns"));
    assert_eq!(["", "glow-jar", "emblem"].map(about), [None, None, None]);
}
