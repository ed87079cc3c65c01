//! Titles and prose, which are English in every file.

use super::in_every_language;
use crate::campaign;
use crate::game_core::daily::{self, Date};
use crate::game_core::dealt::{Brief, Title, occasions};
use crate::game_core::level::Draft;
use crate::game_core::{Level, nightly};
use crate::store::editor::{copy_of, starter};
use crate::testing::level;
use crate::text::language::testing::language;
use crate::text::levels::{draft_title, prose, title};

/// Its title and prose as its file has them, and as they are shown.
fn words(level: &Level) -> Vec<(String, String)> {
    let written = [level.brief(), level.hint(), level.insight()].into_iter().flatten();
    let shown = written.map(|words| (words.to_owned(), prose(words)));
    shown.chain([(level.title().to_owned(), title(level))]).collect()
}

fn own_levels() -> Vec<Level> {
    let week = (0..7).map(|days| Date::FIRST.plus_days(days).unwrap());
    let dealt = week.flat_map(|date| [daily::level(date), nightly::level(date)]);
    campaign::all().map(|entry| entry.level()).chain(dealt).collect()
}

#[test]
fn english_shows_the_words_of_the_file_and_japanese_shows_none_of_them() {
    let levels = own_levels();
    for (written, shown) in levels.iter().flat_map(words) {
        assert_eq!(shown, written);
    }
    language("ja").speak();
    for (written, shown) in levels.iter().flat_map(words) {
        assert!(!shown.contains(|it: char| it.is_ascii_alphabetic()), "{written}: {shown}");
    }
}

#[test]
fn every_occasion_is_read_back_and_worded_as_it_was_dealt() {
    let task = "Make two Glow Jars, a Lamp and a Buoy, and have the tide high, by tick 14.";
    for occasion @ (ending, scene) in occasions() {
        let (title, brief) = (format!("Glow Jars {ending}"), format!("{scene} {task}"));
        assert_eq!(
            Title::read(&title),
            Some(Title { occasion, light: "Glow Jar", is_several: true })
        );
        let (lights, presence) = (vec!["Glow Jar", "Glow Jar", "Lamp", "Buoy"], Some("High Tide"));
        assert_eq!(Brief::read(&brief), Some(Brief { occasion, lights, presence, deadline: 14 }));
        assert_eq!(draft_title(&Draft { title: title.clone(), ..starter() }), title);
        assert_eq!(prose(&brief), brief);
    }
}

#[test]
fn an_authors_words_are_never_translated() {
    let remix = Draft::from(&level("the-ferry"));
    let dealt = daily::level(Date::FIRST);
    let changed = [
        remix.brief.clone() + " Hurry!",
        dealt.brief().unwrap().replace("Make", "Make all of"),
        "Seed".to_owned(),
        String::new(),
    ];
    let found = in_every_language(|| {
        let titles = ["The Ferry", "the ferry", "Moons for the Ferry"].map(String::from);
        let titles = titles
            .into_iter()
            .filter(|it| draft_title(&Draft { title: it.clone(), ..starter() }) != *it);
        titles.chain(changed.iter().filter(|it| prose(it) != **it).cloned()).collect()
    });
    assert_eq!(found, [""; 0]);
}

#[test]
fn a_remix_a_new_level_and_their_copies_are_shown_in_the_players_language() {
    language("ja").speak();
    let remix =
        Draft { brief: String::new(), table: Vec::new(), ..Draft::from(&level("the-ferry")) };
    for draft in [remix.clone(), copy_of(copy_of(remix)), starter(), copy_of(starter())] {
        assert!(draft.title.is_ascii());
        assert!(
            !draft_title(&draft).contains(|it: char| it.is_ascii_alphabetic()),
            "{}",
            draft.title
        );
    }
}
