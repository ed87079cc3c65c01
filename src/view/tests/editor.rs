use crate::game_core::Fault;
use crate::game_core::level::{CardDraft, Draft};
use crate::store::editor::starter;
use crate::text::faults;
use crate::view::editor::{Looks, about_art, days_to_restore, pages, spelt, successors};

fn owned(names: &[&str]) -> Vec<String> {
    names.iter().copied().map(String::from).collect()
}

#[test]
fn typing_stands_for_what_was_typed() {
    let looks = Looks::of(&starter());
    let typed = ["Wood", "Ink", "Oat", "CHILD", "high tide", " Moth "];
    let cards = typed.map(|typed| spelt(typed, &looks.offers(typed)).unwrap());
    assert_eq!(cards, ["Wood", "Ink", "Oat", "Child", "High Tide", "Moth"]);
    assert_eq!(spelt(" ", &looks.offers(" ")), None);
}

#[test]
fn own_cards_are_offered_first_in_an_order_that_picking_cannot_change() {
    for table in [["Oat", "Boat", "Goat"], ["Goat", "Oat", "Boat"]] {
        let offers = Looks::of(&Draft { table: owned(&table), ..starter() }).offers("oat");
        assert_eq!(offers.iter().map(|it| &it.name).collect::<Vec<_>>(), ["Goat", "Oat", "Boat"]);
    }
}

#[test]
fn the_book_is_searched_by_name_and_by_card() {
    let found = |typed| pages(typed).iter().map(|page| page.name).collect::<Vec<_>>();
    assert_eq!(found("PADD"), ["Paddle"]);
    assert_eq!(found(" shards,  jar"), ["Mend", "Fuse", "Seal", "Patch"]);
    assert_eq!([found("").len(), found("dragon").len()], [48, 0]);
}

#[test]
fn a_card_that_only_comes_of_turning_is_shown_too() {
    let mut draft = Draft { table: owned(&["Torch", "Bud"]), ..starter() };
    draft.time_new_cards(&starter());
    assert_eq!(successors(&draft), ["Ember"]);
}

#[test]
fn a_deleted_draft_counts_its_days_down() {
    let hours = [-5, 0, 23, 24, 29 * 24, 31 * 24];
    assert_eq!(hours.map(|hours| days_to_restore(0, hours * 3_600_000)), [30, 30, 30, 29, 1, 1]);
}

/// The way to each fault of the starter after a change, and its words.
fn faults_after(change: impl FnOnce(&mut Draft)) -> Vec<String> {
    let mut draft = starter();
    change(&mut draft);
    let told = |fault: &Fault| {
        format!("{} | {}", faults::field(&draft, fault.place), faults::fault(fault))
    };
    draft.check().unwrap_err().iter().map(told).collect()
}

#[test]
fn a_fault_names_its_field_as_it_is_labelled() {
    let told = faults_after(|draft| {
        draft.title.clear();
        draft.hint = "a".repeat(401);
        draft.recipes[3].name.clear();
        draft.recipes[3].creates.clear();
        draft.recipes[1].consumes.clear();
        draft.goal.pop();
        draft.entry("Wax").unwrap().becomes = "Honey".into();
        draft.entry("Jar").unwrap().lasts = "0".into();
        draft.entry("Jam").unwrap().lasts = "1".into();
    });
    assert_eq!(
        told,
        [
            "Title | Title is empty.",
            "Recipe 4: Creates | Creates needs at least one card.",
            "Wax: Becomes | Becomes needs a Lifetime, to say when the card turns.",
            "Jar: Lifetime | Lifetime must be a whole number from 1 to 99.",
            r#"Jam: Name | The level has no card called "Jam". Your next edit drops its details."#,
            "Lantern | Releases and Consumes need 1 to 6 cards between them, not 0.",
            "Recipe 4: Name | Name is empty.",
            "Nudge | Nudge has 401 characters, but the limit is 400.",
        ]
    );
}

#[test]
fn a_missing_card_is_called_a_slip_only_if_it_may_be_one() {
    let about = |card: &str| faults_after(|draft| draft.goal = owned(&[card])).concat();
    let missing =
        |card| format!(r#"Goal | Goal: "{card}" is not on the table, and no recipe creates it."#);
    assert_eq!(about("Bacon"), missing("Bacon") + r#" The nearest name is "Beacon"."#);
    for card in ["Moth", "Lamp", "Oak"] {
        assert_eq!(about(card), missing(card));
    }
}

#[test]
fn a_card_past_the_limit_on_names_is_not_called_missing() {
    let told = faults_after(|draft| {
        draft.table.extend((0..52).map(|number| format!("Card {number}")));
        draft.recipes[0].creates.push("Moth".into());
    });
    assert_eq!(told, ["Dip: Creates | Creates: A level has at most 64 card names."]);
}

#[test]
fn a_file_that_is_no_text_is_called_so_and_gets_no_advice() {
    let picture = include_bytes!("../../../static/icon-192.png");
    let (photo, archive) = (b"\xff\xd8\xff\xe0\0\x10JFIF\0", b"PK\x03\x04\x14\0\x08\0\x9c");
    for bytes in [&picture[..], photo, archive] {
        assert_eq!(
            Draft::read(bytes).unwrap_err().to_string(),
            "It is not text, but another kind of file, such as a picture."
        );
    }
}

#[test]
fn a_level_that_was_saved_wrongly_still_gets_its_advice() {
    let file = starter().to_json();
    let unmarked: Vec<_> = file.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for (bytes, advice) in [
        (unmarked, "as UTF-8"),
        (format!("{{\\rtf1 {file}}}").into_bytes(), "as plain text"),
        (format!("// Mine\n{file}").into_bytes(), "comments"),
        (file.replace("\"goal", "\"gaol").into_bytes(), "The nearest is \"goal\""),
        (file.as_bytes()[..20].to_vec(), "ends too soon"),
    ] {
        let refusal = Draft::read(&bytes).unwrap_err().to_string();
        assert!(refusal.contains(advice), "{refusal}");
    }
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
