//! Languages for the tests, which have no page to fetch them and may have no `Intl`.

use super::{Intl, Language};
use crate::game_core::daily::Date;
use crate::game_core::words;

pub const ENGLISH: &str = "en-GB";
/// It gives what a browser does for British English, and a list with no word in it for the rest.
const STAND_IN: Intl = Intl { list, date };

pub fn english() -> Language {
    language(ENGLISH)
}

pub fn language(tag: &str) -> Language {
    Language::new(tag, catalogue(tag), STAND_IN)
}

#[cfg(not(target_arch = "wasm32"))]
fn catalogue(tag: &str) -> String {
    files(tag).into_iter().map(|(_, text)| text + "\n").collect()
}

/// Each Fluent file of a language's folder, by name.
#[cfg(not(target_arch = "wasm32"))]
pub fn files(tag: &str) -> Vec<(String, String)> {
    let folder = format!("static/languages/{tag}");
    let names = names_in(&folder).into_iter().filter(|name| name.ends_with(".ftl"));
    names
        .map(|name| (name.clone(), std::fs::read_to_string(format!("{folder}/{name}")).unwrap()))
        .collect()
}

#[cfg(not(target_arch = "wasm32"))]
pub fn tags() -> Vec<String> {
    names_in("static/languages")
}

#[cfg(not(target_arch = "wasm32"))]
fn names_in(folder: &str) -> Vec<String> {
    let entries = std::fs::read_dir(folder).unwrap();
    let mut names: Vec<_> =
        entries.map(|it| it.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

/// A browser reads no folder, so the components' tests have the English of a level in play.
#[cfg(target_arch = "wasm32")]
fn catalogue(_: &str) -> String {
    macro_rules! files {
        ($($name:ident)*) => {
            concat!($(include_str!(concat!("../../../static/languages/en-GB/", stringify!($name), ".ftl"))),*)
        };
    }
    files!(cards coach forecast grammar guidance levels plan play readout recipes rejections reply result sharing)
        .to_owned()
}

fn list(tag: &str, items: &[String]) -> String {
    if tag == ENGLISH { words::list(items) } else { items.join(", ") }
}

fn date(_: &str, date: &str, options: &[(&str, &str)]) -> String {
    const WEEKDAYS: &str = "Monday Tuesday Wednesday Thursday Friday Saturday Sunday";
    const MONTHS: &str =
        "January February March April May June July August September October November December";
    let date: Date = date.parse().unwrap();
    let named = |names: &'static str, index: u8| names.split(' ').nth(index.into()).unwrap();
    let parts = [
        ("weekday", named(WEEKDAYS, date.weekday()).to_owned()),
        ("day", date.day().to_string()),
        ("month", named(MONTHS, date.month() - 1).to_owned()),
        ("year", date.year().to_string()),
    ];
    let written = parts.iter().filter_map(|(part, whole)| {
        let (_, style) = options.iter().find(|(name, _)| name == part)?;
        Some(if *style == "short" { &whole[..3] } else { whole })
    });
    written.collect::<Vec<_>>().join(" ")
}
