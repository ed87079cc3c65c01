#[path = "../../../tests/support/any_level.rs"]
mod any_level;

use proptest::prelude::*;

use crate::game_core::Level;
use crate::game_core::book::BOOK;
use crate::game_core::judge::TwistSearch;
use crate::game_core::level::{CardDraft, Draft, DraftPlace, RecipeDraft};
use crate::store::editor::EditorEffect::{Save, Say};
use crate::store::editor::{Edit, Editor, Field, Limited, Reply, Subject, blank, starter};

const TABLE: DraftPlace = DraftPlace::Key("table");

fn edited(edits: impl IntoIterator<Item = Edit>) -> Editor {
    let mut editor = Editor::new(blank());
    edits.into_iter().for_each(|edit| drop(editor.reduce(edit)));
    editor
}

fn typed(place: DraftPlace, text: &str) -> Edit {
    Edit::Type(Field::At(place), text.to_owned())
}

fn add(place: DraftPlace, card: &str) -> Edit {
    Edit::AddCards(place, vec![card.to_owned()])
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
    let mut edits: Vec<_> = texts.map(|(key, text)| typed(DraftPlace::Key(key), text)).into();
    edits
        .extend([cards(TABLE, &draft.table), cards(DraftPlace::Key("goal"), &draft.goal)].concat());
    for (index, recipe) in draft.recipes.iter().enumerate() {
        let at = |key| DraftPlace::Recipe(index, key);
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
        let CardDraft { lasts, becomes, art, mark, .. } = entry;
        let details = [("lasts", lasts), ("becomes", becomes), ("art", art), ("mark", mark)];
        edits.extend(
            details.map(|(key, text)| Edit::Type(Field::Detail(card.to_owned(), key), text)),
        );
    }
    edits
}

proptest! {
    #![proptest_config(any_level::seeded(200))]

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
        prop_assert_eq!(editor.draft, blank());
    }
}

#[test]
fn typing_in_one_field_is_one_undo_step() {
    let title = DraftPlace::Key("title");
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
    assert_eq!(editor.draft, blank());
}

#[test]
fn a_fleeting_card_comes_and_goes_with_its_lifetime() {
    let mut editor = edited([add(TABLE, " ember ")]);
    assert_eq!(editor.draft.cards[0].lasts, "2");
    editor.reduce(Edit::RemoveCard(TABLE, "ember".to_owned()));
    assert_eq!(editor.draft, blank());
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
    assert_eq!(editor.draft, blank());
}

#[test]
fn a_faulty_becomes_is_kept_and_reported_at_its_field() {
    let becomes = Edit::Type(Field::Detail("Jar".to_owned(), "becomes"), "Shards".to_owned());
    let draft = edited([add(TABLE, "Jar"), becomes]).draft;
    assert_eq!(Draft::read(draft.to_json().as_bytes()).unwrap(), draft);
    assert!(draft.check().unwrap_err().iter().any(|it| it.place == DraftPlace::Card(0, "becomes")));
}

#[test]
fn a_full_list_says_its_limit() {
    let mut editor = edited(vec![add(TABLE, "Jar"); 60]);
    assert_eq!(editor.reduce(add(TABLE, "Jar")), [Say(vec![Reply::NoRoom(60, Limited::Cards)])]);
    assert_eq!(editor.draft.table.len(), 60);
}

#[test]
fn every_fault_is_reported_at_its_own_field() {
    let editor = edited([
        typed(DraftPlace::Key("deadline"), "soon"),
        add(TABLE, "Jar"),
        add(DraftPlace::Key("goal"), "Ember"),
    ]);
    let places: Vec<_> =
        editor.draft.check().unwrap_err().iter().map(|fault| fault.place).collect();
    assert_eq!(places, ["recipes", "goal", "deadline"].map(DraftPlace::Key));
}

fn page(name: &str) -> RecipeDraft {
    BOOK.iter().find(|page| page.name == name).unwrap().draft()
}

#[test]
fn a_lifetime_leaves_with_a_word_and_returns_with_its_card() {
    let lasts = Edit::Type(Field::Detail("Ember".to_owned(), "lasts"), "7".to_owned());
    let (mut editor, ember) = (edited([add(TABLE, "Ember"), lasts]), || "Ember".to_owned());
    assert_eq!(
        editor.reduce(Edit::RemoveCard(TABLE, ember())),
        [Save, Say(vec![Reply::Removed(ember()), Reply::DetailsLeft(vec![ember()])])]
    );
    editor.reduce(add(DraftPlace::Key("goal"), "ember"));
    assert_eq!(editor.draft.cards[0].lasts, "7");
}

#[test]
fn one_press_lays_all_that_any_recipe_of_the_book_lacks() {
    for recipe in BOOK.iter().map(|page| page.draft()) {
        let mut editor = edited([Edit::AddRecipe(recipe.clone())]);
        editor.reduce(Edit::AddCards(TABLE, editor.draft.lacking_for(&recipe)));
        assert_eq!(editor.draft.lacking_for(&recipe), [""; 0]);
        editor.reduce(add(DraftPlace::Key("goal"), &recipe.creates[0]));
        assert!(editor.draft.check().is_ok(), "{}", editor.draft.to_json());
    }
}

#[test]
fn a_recipe_lacks_only_what_nothing_supplies() {
    let draft = edited([add(TABLE, "Bud"), add(TABLE, "seed"), add(TABLE, "Gardener")]).draft;
    assert_eq!(draft.lacking_for(&page("Lantern")), ["Jar"]);
    assert_eq!(draft.lacking_for(&page("Sow Row")), ["Rake", "Seed", "Water"]);
    assert_eq!(starter().lacking_for(&page("Fill")), ["Shell", "Oil"]);
    assert_eq!(starter().unwanted_product(&page("Fill")).unwrap(), "Lamp");
    assert_eq!(starter().unwanted_product(&page("Mend")), None);
}

#[test]
fn the_starter_has_three_twists_which_keep_its_words_and_can_be_undone() {
    let mut search = TwistSearch::new(&starter().check().unwrap(), 3, None);
    while !search.advance() {}
    assert_eq!(search.found().len(), 3);
    let mut editor = Editor::new(starter());
    editor.reduce(typed(DraftPlace::Key("title"), "Mine"));
    let (before, twisted) = (editor.draft.clone(), search.found()[0].draft.clone());
    editor.reduce(Edit::Twist(twisted.clone().into()));
    assert_eq!(editor.draft, Draft { title: "Mine".to_owned(), ..twisted });
    editor.reduce(Edit::Undo);
    assert_eq!(editor.draft, before);
}

#[test]
fn following_the_save_is_no_change_to_save_and_a_deleted_draft_stays_deleted() {
    let mut editor = edited([add(TABLE, "Jar")]);
    let own = editor.draft.clone();
    assert_eq!(editor.reduce(Edit::Follow(Some(blank().into()))), [Say(vec![Reply::Followed])]);
    assert_eq!(editor.draft, blank());
    assert_eq!(editor.reduce(Edit::Undo), [Save, Say(vec![Reply::Undid])]);
    assert_eq!(editor.draft, own);
    assert_eq!(editor.reduce(Edit::Follow(None)), [Say(vec![Reply::Deleted])]);
    assert_eq!(editor.reduce(Edit::Undo), [Say(vec![Reply::NothingToUndo])]);
    assert_eq!(editor.draft, starter());
}

#[test]
fn following_the_version_that_is_shown_does_not_interrupt_typing() {
    let title = DraftPlace::Key("title");
    let mut editor = edited([typed(title, "A")]);
    assert_eq!(editor.reduce(Edit::Follow(Some(editor.draft.clone().into()))), []);
    assert_eq!(editor.reduce(typed(title, "Ab")), [Save, Say(Vec::new())]);
    editor.reduce(Edit::Undo);
    assert_eq!(editor.draft, blank());
}

#[test]
fn undo_cannot_put_the_starter_over_a_draft_that_is_brought_back() {
    let mut editor = edited([add(TABLE, "Jar")]);
    let own = editor.draft.clone();
    editor.reduce(Edit::Follow(None));
    editor.reduce(Edit::Follow(Some(own.clone().into())));
    assert_eq!(editor.reduce(Edit::Undo), [Say(vec![Reply::NothingToUndo])]);
    assert_eq!(editor.draft, own);
}

fn rename(old: &str, new: &str) -> Edit {
    Edit::RenameCard { old: old.to_owned(), new: new.to_owned() }
}

#[test]
fn a_renamed_card_keeps_its_picture_unless_its_new_name_has_one() {
    for (new, picture) in [("Rose", "flower"), ("Shell", "shell")] {
        let mut editor = Editor::new(starter());
        editor.reduce(rename("Flower", new));
        let level = editor.draft.check().unwrap();
        let (_, kind) = level.kinds().find(|(_, kind)| kind.name() == new).unwrap();
        assert_eq!(kind.picture().map(|card| card.art()).as_deref(), Some(picture));
    }
}

proptest! {
    #![proptest_config(any_level::seeded(100))]

    #[test]
    fn renaming_any_card_changes_no_rule_and_is_one_undo_step(file in any_level::level_file()) {
        let level = Level::read(file.as_bytes()).unwrap();
        let draft = Draft::from(&level);
        // The deck's Dozing Keeper has a lifetime, which a renamed card must not take.
        prop_assume!(!draft.mentions("Dozing Keeper"));
        for card in draft.card_names() {
            let mut editor = Editor::new(draft.clone());
            editor.reduce(Edit::Open(Subject::Card(card.to_owned())));
            editor.reduce(rename(card, " Dozing Keeper "));
            prop_assert!(!editor.draft.mentions(card));
            prop_assert_eq!(&editor.subject, &Some(Subject::Card("Dozing Keeper".to_owned())));
            let renamed = editor.draft.check().unwrap();
            let turnings = |level: &Level| {
                let mut lives: Vec<_> = level.kinds().map(|(_, it)| (it.lasts(), it.becomes().is_some())).collect();
                lives.sort_unstable();
                lives
            };
            prop_assert_eq!((renamed.table(), turnings(&renamed)), (level.table(), turnings(&level)));
            editor.reduce(Edit::Undo);
            prop_assert_eq!((&editor.draft, editor.can_undo()), (&draft, false));
            prop_assert_eq!(editor.subject, Some(Subject::Card(card.to_owned())));
        }
    }
}

#[test]
fn a_card_cannot_take_no_name_or_that_of_another() {
    let mut editor = Editor::new(starter());
    assert_eq!(editor.reduce(rename("Jar", "seed")), [Say(vec![Reply::NameTaken("seed".into())])]);
    assert_eq!(editor.reduce(rename("Jar", " ")), [Say(vec![Reply::NoName])]);
    assert_eq!(editor.draft, starter());
    editor.reduce(rename("Jar", "JAR"));
    assert_eq!(editor.draft.recipes[1].consumes, ["Flower", "JAR"]);
}

#[test]
fn the_picker_keeps_its_recipe_through_every_change_and_leaves_with_it() {
    let creates = |index| Some(Subject::List(DraftPlace::Recipe(index, "creates")));
    let mut reversed = starter();
    reversed.recipes.reverse();
    let mut editor = Editor::new(starter());
    editor.reduce(Edit::Open(creates(2).unwrap()));
    for (edit, subject) in [
        (Edit::RemoveRecipe(3), creates(2)),
        (Edit::RemoveRecipe(0), creates(1)),
        (Edit::Undo, creates(2)),
        (Edit::Redo, creates(1)),
        (Edit::Follow(Some(starter().into())), creates(2)),
        (Edit::Follow(Some(reversed.into())), creates(1)),
        (rename("Twine", "Cord"), creates(1)),
        (typed(DraftPlace::Recipe(1, "name"), "Dip"), creates(1)),
        (Edit::RemoveRecipe(1), None),
    ] {
        editor.reduce(edit.clone());
        assert_eq!(editor.subject, subject, "{edit:?}");
    }
}

#[test]
fn a_card_that_leaves_the_level_is_open_no_longer() {
    let mut editor =
        edited([add(TABLE, "Jar"), add(TABLE, "Net"), Edit::Open(Subject::Card("Jar".into()))]);
    editor.reduce(Edit::RemoveCard(TABLE, "Jar".into()));
    assert_eq!(editor.subject, None);
}

#[test]
fn a_pin_follows_its_recipe_and_comes_back_with_it() {
    let mut editor = Editor::new(starter());
    for (edit, pinned) in [
        (Edit::Pin(Some(2)), Some(2)),
        (typed(DraftPlace::Recipe(2, "name"), "Grow"), Some(2)),
        (Edit::RemoveRecipe(0), Some(1)),
        (Edit::RemoveRecipe(1), None),
        (Edit::Undo, Some(1)),
        (Edit::Pin(None), None),
    ] {
        editor.reduce(edit.clone());
        assert_eq!(editor.pinned(), pinned, "{edit:?}");
    }
}

#[test]
fn a_pin_from_the_save_is_taken_and_not_saved_again() {
    let mut editor = Editor::new(starter()).with_pin(Some(0));
    for pinned in [Some(2), None] {
        assert_eq!(editor.reduce(Edit::FollowPin(pinned)), []);
        assert_eq!(editor.pinned(), pinned);
    }
}

#[test]
fn a_twist_puts_the_words_in_doubt_until_they_are_kept_or_cleared() {
    let twist =
        |deadline: &str| Edit::Twist(Draft { deadline: deadline.into(), ..starter() }.into());
    let mut editor = Editor::new(starter());
    for (edit, is_in_doubt) in [
        (twist("6"), false),
        (typed(DraftPlace::Key("insight"), "Grow first."), false),
        (twist("7"), true),
        (Edit::Undo, false),
        (Edit::Redo, true),
        (Edit::ClearWords, false),
        (Edit::Undo, true),
        (Edit::KeepWords, false),
    ] {
        editor.reduce(edit.clone());
        assert_eq!(editor.unread_twists > 0, is_in_doubt, "{edit:?}");
        assert!(edit != Edit::ClearWords || editor.draft.insight.is_empty());
    }
    assert_eq!(editor.draft.insight, "Grow first.");
}
