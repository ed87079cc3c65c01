//! Every message that the game can ask for, with the arguments that it gives.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use crate::campaign::{self, ACTS, wishes};
use crate::game_core::book::BOOK;
use crate::game_core::dealt::occasions;
use crate::game_core::deck::DECK;
use crate::game_core::nightly::Night;
use crate::text::language::id_of;

pub type Use = (String, BTreeSet<String>);

pub fn all() -> Vec<Use> {
    let mut all = written_in(Path::new("src"));
    all.extend(by_name().into_iter().chain(in_page()).map(|id| (id, BTreeSet::new())));
    all.extend(occasions().map(|it| (id_of("occasion", it.0), ["lights".to_owned()].into())));
    all
}

/// Each `tr!`, outside the tests and the comments.
fn written_in(path: &Path) -> Vec<Use> {
    if path.ends_with("tests") {
        return Vec::new();
    } else if path.is_dir() {
        return fs::read_dir(path)
            .unwrap()
            .flat_map(|it| written_in(&it.unwrap().path()))
            .collect();
    }
    let text = fs::read_to_string(path).unwrap();
    let lines = text.split("\nmod tests {").next().unwrap().lines();
    let code: String = lines.filter(|line| !line.trim_start().starts_with("//")).collect();
    let calls = code.match_indices("tr!(").filter(|(at, _)| !code[..*at].ends_with('s'));
    calls.filter_map(|(at, call)| read_call(code[at + call.len()..].trim_start())).collect()
}

/// From `"id", name, other = value(1, 2)) …`.
fn read_call(call: &str) -> Option<Use> {
    let (id, rest) = call.strip_prefix('"')?.split_once('"')?;
    let (mut names, mut depth) = (BTreeSet::new(), 0);
    for (at, letter) in rest.char_indices() {
        match letter {
            '(' | '[' | '{' => depth += 1,
            ')' if depth == 0 => break,
            ')' | ']' | '}' => depth -= 1,
            ',' if depth == 0 => {
                let name = rest[at + 1..].trim_start().split([' ', ',', ')']).next()?;
                names.extend((!name.is_empty()).then(|| name.to_owned()));
            }
            _ => {}
        }
    }
    Some((id.to_owned(), names))
}

/// Those whose ids are made from the game's own data.
fn by_name() -> Vec<String> {
    let mut ids = Vec::new();
    let mut add = |id: String, parts: &[&str]| ids.extend(parts.iter().map(|it| id.clone() + it));
    for card in &DECK {
        add(id_of("card", card.name), &[""]);
        card.becomes.iter().for_each(|_| add(id_of("turned", card.name), &[""]));
    }
    BOOK.iter().for_each(|page| add(id_of("recipe", page.name), &[""]));
    for entry in campaign::all() {
        let level = entry.level();
        let parts = [
            Some(""),
            level.brief().map(|_| ".brief"),
            level.hint().map(|_| ".hint"),
            level.insight().map(|_| ".insight"),
            wishes::of(entry).map(|_| ".wish"),
        ];
        add(id_of("level", entry.id), &Vec::from_iter(parts.into_iter().flatten()));
    }
    for act in &ACTS {
        add(id_of("act", act.id), &[""]);
        act.chapters.iter().for_each(|chapter| add(id_of("chapter", chapter.id), &["", ".idea"]));
    }
    for ending in 1..=ACTS.len() + 1 {
        add(format!("ending-{ending}"), &["", ".story", ".picture", ".see", ".see-again"]);
    }
    for night in Night::ALL {
        add(format!("nightly-character-{}", night.weekday()), &["", ".caption"]);
    }
    occasions().for_each(|it| add(id_of("occasion", it.0), &[".scene"]));
    ids
}

/// Those of the loading page, and the two that `scripts/lib/add-languages` reads by name.
fn in_page() -> Vec<String> {
    let page = fs::read_to_string("index.html").unwrap();
    let ids = page.split("data-words=\"").skip(1).map(|rest| rest.split('"').next().unwrap());
    ids.chain(["language-name", "loading-needs-javascript"]).map(String::from).collect()
}
