//! The game's addresses. They are fragments, so any static host serves them from any folder.

use std::fmt;

use crate::game_core::link;
use crate::game_core::nightly::Night;

const PRACTICE: &str = "?practice";

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Address {
    /// No fragment: wherever the player left off.
    Home,
    Level(String),
    /// A level, with its wishes on offer.
    Wish(String),
    /// A level under one of them, counted from 0.
    UnderWish(String, usize),
    Levels,
    /// Counted from 0.
    Ending(usize),
    Today,
    /// A date, not yet checked.
    Daily(String),
    Tonight,
    Nightly(String),
    /// With its seed.
    PracticeNight(Night, u32),
    /// The latest draft, or a blank one.
    Editor,
    Draft {
        id: String,
        testing: bool,
    },
    /// The whole fragment of a share link, cleaned.
    Shared(String),
    /// The same, of a level that was dealt for practice.
    Practice(String),
    Unknown(String),
}

impl Address {
    pub fn parse(fragment: &str) -> Self {
        let cleaned = link::clean(fragment);
        if link::is_link(&cleaned) {
            let is_practice = fragment.ends_with(PRACTICE);
            return if is_practice { Self::Practice(cleaned) } else { Self::Shared(cleaned) };
        }
        let path = cleaned.trim_start_matches('#').to_ascii_lowercase();
        match path.split('/').filter(|part| !part.is_empty()).collect::<Vec<_>>()[..] {
            [] => Self::Home,
            ["level", id] => Self::Level(id.to_owned()),
            ["level", id, "wish"] => Self::Wish(id.to_owned()),
            ["level", id, "wish", number] if let Ok(number @ 1..=3) = number.parse::<usize>() => {
                Self::UnderWish(id.to_owned(), number - 1)
            }
            ["levels"] => Self::Levels,
            ["ending", number] if let Ok(number @ 1..) = number.parse::<usize>() => {
                Self::Ending(number - 1)
            }
            ["daily"] => Self::Today,
            ["daily", date] => Self::Daily(date.to_owned()),
            ["nightly"] => Self::Tonight,
            ["nightly", date] => Self::Nightly(date.to_owned()),
            ["nightly", "practice", weekday, seed]
                if let Some((night, seed)) = Night::numbered(weekday).zip(seed.parse().ok()) =>
            {
                Self::PracticeNight(night, seed)
            }
            ["edit"] => Self::Editor,
            ["edit", id] => Self::Draft { id: id.to_owned(), testing: false },
            ["edit", id, "test"] => Self::Draft { id: id.to_owned(), testing: true },
            _ => Self::Unknown(fragment.to_owned()),
        }
    }
}

impl fmt::Display for Address {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Home => out.write_str("#/"),
            Self::Level(id) => write!(out, "#/level/{id}"),
            Self::Wish(id) => write!(out, "#/level/{id}/wish"),
            Self::UnderWish(id, choice) => write!(out, "#/level/{id}/wish/{}", choice + 1),
            Self::Levels => out.write_str("#/levels"),
            Self::Ending(ending) => write!(out, "#/ending/{}", ending + 1),
            Self::Today => out.write_str("#/daily"),
            Self::Daily(date) => write!(out, "#/daily/{date}"),
            Self::Tonight => out.write_str("#/nightly"),
            Self::Nightly(date) => write!(out, "#/nightly/{date}"),
            Self::PracticeNight(night, seed) => {
                write!(out, "#/nightly/practice/{}/{seed}", night.weekday() + 1)
            }
            Self::Editor => out.write_str("#/edit"),
            Self::Draft { id, testing } => {
                write!(out, "#/edit/{id}{}", if *testing { "/test" } else { "" })
            }
            Self::Practice(link) => write!(out, "{link}{PRACTICE}"),
            Self::Shared(fragment) | Self::Unknown(fragment) => out.write_str(fragment),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Address;

    #[test]
    fn every_address_prints_as_it_was_parsed() {
        let known = [
            "#/",
            "#/level/first-light",
            "#/level/one-press/wish",
            "#/level/one-press/wish/3",
            "#/levels",
            "#/ending/1",
            "#/daily",
            "#/daily/2027-01-01",
            "#/nightly",
            "#/nightly/2027-01-01",
            "#/nightly/practice/7/4294967295",
            "#/edit",
            "#/edit/a1",
            "#/edit/a1/test",
            "#/play/1AbC",
            "#/play/1AbC?practice",
        ];
        for fragment in known {
            let address = Address::parse(fragment);
            assert!(!matches!(address, Address::Unknown(_)), "{fragment}");
            assert_eq!(address.to_string(), fragment);
        }
    }

    #[test]
    fn every_address_opens_however_it_was_passed_on() {
        for sent in [
            "#/levels",
            "#/level/one-press",
            "#/daily/2026-11-18",
            "#/nightly/2026-11-18",
            "#/play/1A_b-C",
        ] {
            let (head, tail) = sent.split_at(5);
            let endings =
                [".", ")", "%E2%80%9D!", "。", "/", "?fbclid=x", "&utm_source=a/b", "#top"];
            let others = [
                sent.replace('/', "%2F"),
                sent.replace('/', "%252f"),
                sent.replace('_', "\\_").replace('-', "%5C-"),
                sent.replace('-', "\u{2011}").replace('1', "１"),
                format!("{head}%0D%0A%3E%20{tail}"),
                format!("{head}…](https://example.org/{sent})"),
            ];
            for received in endings.map(|end| format!("{sent}{end}")).into_iter().chain(others) {
                assert_eq!(Address::parse(&received), Address::parse(sent), "{received}");
            }
        }
        assert_eq!(Address::parse("#/?fbclid=x"), Address::Home);
        assert_eq!(Address::parse("#/уровни"), Address::Unknown("#/уровни".to_owned()));
    }

    #[test]
    fn letter_case_and_stray_slashes_do_not_matter() {
        assert_eq!(Address::parse("#Levels/"), Address::Levels);
        assert_eq!(Address::parse(""), Address::Home);
        assert_eq!(Address::parse("#/level"), Address::Unknown("#/level".to_owned()));
    }
}
