#[path = "../../../tests/support/any_level.rs"]
mod any_level;

use proptest::prelude::*;

use crate::game_core::Level;
use crate::game_core::level::{Draft, Place, RecipeDraft};
use crate::store::editor::{Edit, Editor, Field};

const TABLE: Place = Place::Key("table");

fn edited(edits: impl IntoIterator<Item = Edit>) -> Editor {
    let mut editor = Editor::new(Editor::blank());
    edits.into_iter().for_each(|edit| editor.reduce(edit));
    editor
}

fn typed(place: Place, text: &str) -> Edit {
    Edit::Type(Field::At(place), text.to_owned())
}

fn add(place: Place, card: &str) -> Edit {
    Edit::AddCard(place, card.to_owned())
}

/// What an author would do to enter a draft into a blank editor.
fn keystrokes(draft: &Draft) -> Vec<Edit> {
    let cards =
        |place, names: &[String]| names.iter().map(|name| add(place, name)).collect::<Vec<_>>();
    let Draft { title, brief, hint, insight, deadline, workstations, .. } = draft;
    let texts = [
        ("title", title),
        ("brief", brief),
        ("hint", hint),
        ("insight", insight),
        ("deadline", deadline),
        ("workstations", workstations),
    ];
    let mut edits: Vec<_> = texts.map(|(key, text)| typed(Place::Key(key), text)).into();
    edits.extend([cards(TABLE, &draft.table), cards(Place::Key("goal"), &draft.goal)].concat());
    for (index, recipe) in draft.recipes.iter().enumerate() {
        let at = |key| Place::Recipe(index, key);
        edits.extend([
            Edit::AddRecipe(RecipeDraft::default()),
            typed(at("name"), &recipe.name),
            typed(at("ticks"), &recipe.ticks),
        ]);
        edits.extend(
            [
                cards(at("releases"), &recipe.releases),
                cards(at("consumes"), &recipe.consumes),
                cards(at("creates"), &recipe.creates),
            ]
            .concat(),
        );
    }
    for card in draft.card_names() {
        let entry =
            draft.entry_for(card).map(|index| draft.cards[index].clone()).unwrap_or_default();
        let details = [
            ("lasts", entry.lasts),
            ("becomes", entry.becomes),
            ("art", entry.art),
            ("mark", entry.mark),
        ];
        edits.extend(
            details.map(|(key, text)| Edit::Type(Field::Detail(card.to_owned(), key), text)),
        );
    }
    edits
}

proptest! {
    #![proptest_config(any_level::seeded(400))]

    #[test]
    fn any_valid_level_can_be_entered_saved_and_undone(file in any_level::level_file()) {
        let level = Level::read(file.as_bytes()).unwrap();
        let remixed = Draft::from(&level);
        prop_assert_eq!(&remixed.check().unwrap(), &level);
        let mut editor = edited(keystrokes(&remixed));
        prop_assert_eq!(&Level::read(editor.draft.to_json().as_bytes()).unwrap(), &level);
        // On the way back the drafts are mostly invalid, and must be kept all the same.
        while editor.can_undo() {
            editor.reduce(Edit::Undo);
            prop_assert_eq!(&Draft::read(editor.draft.to_json().as_bytes()).unwrap(), &editor.draft);
        }
        prop_assert_eq!(editor.draft, Editor::blank());
    }
}

#[test]
fn typing_in_one_field_is_one_undo_step() {
    let title = Place::Key("title");
    let mut editor = edited([
        typed(title, "A"),
        typed(title, "Ab"),
        add(TABLE, "Jar"),
        typed(title, "Abc"),
        Edit::Undo,
        Edit::Undo,
    ]);
    assert_eq!((editor.draft.title.as_str(), editor.draft.table.len()), ("Ab", 0));
    editor.reduce(Edit::Undo);
    assert_eq!(editor.draft, Editor::blank());
}

#[test]
fn a_fleeting_card_comes_and_goes_with_its_lifetime() {
    let mut editor = edited([add(TABLE, " ember ")]);
    assert_eq!(editor.draft.cards[0].lasts, "2");
    editor.reduce(Edit::RemoveCard(TABLE, "ember".to_owned()));
    assert_eq!(editor.draft, Editor::blank());
}

#[test]
fn a_turning_card_comes_and_goes_with_all_that_it_becomes() {
    let mut editor = edited([add(TABLE, "High Tide"), add(TABLE, "Torch")]);
    let fates = editor.draft.cards.iter().map(|it| [&it.name, &it.lasts, &it.becomes]);
    assert_eq!(
        fates.collect::<Vec<_>>(),
        [
            ["High Tide", "3", "Low Tide"],
            ["Low Tide", "3", "High Tide"],
            ["Torch", "3", "Ember"],
            ["Ember", "2", ""],
        ]
    );
    for card in ["High Tide", "Torch"] {
        editor.reduce(Edit::RemoveCard(TABLE, card.to_owned()));
    }
    assert_eq!(editor.draft, Editor::blank());
}

#[test]
fn a_faulty_becomes_is_kept_and_reported_at_its_field() {
    let becomes = Edit::Type(Field::Detail("Jar".to_owned(), "becomes"), "Shards".to_owned());
    let draft = edited([add(TABLE, "Jar"), becomes]).draft;
    assert_eq!(Draft::read(draft.to_json().as_bytes()).unwrap(), draft);
    assert!(draft.check().unwrap_err().iter().any(|it| it.place == Place::Card(0, "becomes")));
}

#[test]
fn a_full_list_says_its_limit() {
    let editor = edited(vec![add(TABLE, "Jar"); 61]);
    assert_eq!(
        (editor.draft.table.len(), editor.reply.unwrap().as_str()),
        (60, "There is no room: the limit is 60 cards here.")
    );
}

#[test]
fn every_fault_is_reported_at_its_own_field() {
    let editor = edited([
        typed(Place::Key("deadline"), "soon"),
        add(TABLE, "Jar"),
        add(Place::Key("goal"), "Ember"),
    ]);
    let places: Vec<_> =
        editor.draft.check().unwrap_err().iter().map(|fault| fault.place).collect();
    assert_eq!(places, ["recipes", "goal", "deadline"].map(Place::Key));
}
