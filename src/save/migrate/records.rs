//! The records of the first two releases. Each had a `format` of its own.

use std::collections::HashMap;

use serde::de::Error;
use serde::{Deserialize, Deserializer};
use serde_json::value::RawValue;

use super::{Entry, current, run};
use crate::game_core::daily::Date;
use crate::game_core::{Tick, json::whole};
use crate::save::records::{self, LevelResult, Moment, Record, Travel, split};
use crate::save::{Damage, json};

/// The format of a record, if it is of the kind that has one.
pub fn format(text: &str) -> Option<i64> {
    #[derive(Deserialize)]
    struct Head {
        #[serde(deserialize_with = "number")]
        format: i64,
    }
    json::read(text).ok().map(|Head { format }| format)
}

/// The key of the record that was stored apart from this one, but belongs to it.
pub fn partner_of(key: &str) -> Option<String> {
    match split(key) {
        ("run", name) => Some(format!("plan/{name}")),
        ("result", name) => Some(format!("journey/{name}")),
        _ => None,
    }
}

/// Whether a key means nothing by itself: it is a partner, or it served the tabs of its release.
pub fn is_appendage(key: &str) -> bool {
    ["plan", "journey", "erasure", "gone"].contains(&split(key).0)
}

pub fn upgrade(
    key: &str,
    format: i64,
    text: &str,
    partner: Option<&str>,
) -> Result<Vec<Entry>, Damage> {
    let (kind, name) = split(key);
    let entry = match (kind, format) {
        ("run", 1) => return run::first(name, text),
        ("run", 2) => return run::second(name, text, partner.map(read_partner).transpose()?),
        ("result", 1) => result(name, json::read(text)?, partner.map(read_partner).transpose()?),
        ("travel", 1) => travel(json::read(text)?),
        ("draft", 1) => current(key, &fields(text, &["edited", "level"])?)?,
        ("place", 1) => current(key, &fields(text, &["address"])?)?,
        ("notes", 1) => current(key, &fields(text, &["knows_the_timeline"])?)?,
        ("settings", 1) => {
            current(key, &fields(text, &["sound", "shortcuts", "warn", "practice"])?)?
        }
        _ => return Err(Damage::NoSuchRecord),
    };
    Ok(vec![entry])
}

pub fn entry<R: Record>(name: &str, record: &R) -> Entry {
    (records::key::<R>(name), json::write(record))
}

fn read_partner<'a, T: Deserialize<'a>>(text: &'a str) -> Result<T, Damage> {
    (format(text) == Some(1)).then(|| json::read(text)).ok_or(Damage::NoSuchRecord)?
}

/// A record with only these of its fields, which are as they are today but for their spelling.
fn fields(text: &str, names: &[&str]) -> Result<String, Damage> {
    let fields: HashMap<String, &RawValue> = json::read(text)?;
    let field = |&name: &&str| {
        let value = Some(fields.get(name)?.get()).filter(|&value| value != "null")?;
        let number = whole(value.trim_matches('"')).map(|number| number.to_string());
        Some(format!("\"{name}\":{}", number.as_deref().unwrap_or(value)))
    };
    Ok(format!("{{{}}}", Vec::from_iter(names.iter().filter_map(field)).join(",")))
}

#[derive(Deserialize)]
struct OldResult {
    #[serde(default, deserialize_with = "winning_tick")]
    best: Option<Tick>,
    #[serde(default)]
    hinted: bool,
    helped: bool,
    timely: bool,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Journey {
    wins: Vec<(Tick, u32)>,
    hints: u32,
    par: Option<Tick>,
}

/// The first release kept no journey, so the result has the last word.
fn result(name: &str, old: OldResult, journey: Option<Journey>) -> Entry {
    let Journey { mut wins, hints, par } = journey.unwrap_or_default();
    let hints_by_best = wins.iter().find(|win| Some(win.0) == old.best).map_or(hints, |win| win.1);
    wins.retain(|win| old.best.is_some_and(|best| best < win.0));
    wins.extend(old.best.map(|best| (best, if old.hinted { hints_by_best.max(1) } else { 0 })));
    let hints = if old.helped { hints.max(1) } else { 0 };
    entry(name, &LevelResult { wins, hints, par, timely: old.timely, ..LevelResult::default() })
}

#[derive(Deserialize)]
struct OldTravel {
    date: Date,
    millis: i64,
    offset: i32,
    skipped: Vec<Date>,
}

fn travel(OldTravel { date, millis, offset, skipped }: OldTravel) -> Entry {
    entry("", &Travel { last_play: Some(Moment { date, millis, offset }), skipped })
}

/// Exports could spell a number as `3.0` or `"3"`.
fn number<'de, D: Deserializer<'de>>(from: D) -> Result<i64, D::Error> {
    let numeral = <&RawValue>::deserialize(from)?.get().trim_matches('"');
    whole(numeral).ok_or_else(|| Error::custom("expected a whole number"))
}

fn winning_tick<'de, D: Deserializer<'de>>(from: D) -> Result<Option<Tick>, D::Error> {
    match Tick::try_from(number(from)?) {
        Ok(tick @ 1..) => Ok(Some(tick)),
        _ => Err(Error::custom("expected a tick on which a level can be won")),
    }
}
