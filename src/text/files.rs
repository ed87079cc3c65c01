//! Why a file or a link is refused.

use super::{faults, parts, quoted, tr};
use crate::game_core::defect::{Defect, FilePlace, Listed, Shape, Slip};
use crate::game_core::level::DraftPlace;
use crate::game_core::{Fault, ReadError};

pub fn refused(error: &ReadError) -> String {
    match error {
        ReadError::Empty => tr!("file-empty"),
        ReadError::TooLarge(bytes) => match bytes >> 20 {
            0 => tr!("file-too-many-kibibytes", most = bytes >> 10),
            most => tr!("file-too-many-mebibytes", most),
        },
        ReadError::NotText(line) => tr!("file-not-text", line),
        ReadError::RichText => tr!("file-rich-text"),
        ReadError::Binary => tr!("file-binary"),
        ReadError::Syntax { line, column, slip, .. } => {
            tr!("file-broken", line, column, cause = broken(*slip))
        }
        ReadError::Newer => tr!("file-newer"),
        ReadError::Malformed { detail, .. } => at(&detail.place, &malformed(&detail.defect)),
        ReadError::Faults(all) => {
            let count = all.len().saturating_sub(ReadError::FAULTS_TOLD);
            let more = (count > 0).then(|| tr!("file-more-faults", count));
            let told = all.iter().take(ReadError::FAULTS_TOLD).map(fault);
            told.chain(more).collect::<Vec<_>>().join("\n")
        }
        ReadError::NotALink => tr!("file-not-a-link"),
        ReadError::DamagedLink => tr!("file-damaged-link"),
    }
}

fn fault(Fault { place, cause }: &Fault) -> String {
    let (entry, key) = match *place {
        DraftPlace::Key(key) => (None, key),
        DraftPlace::Recipe(index, key) => (Some((Listed::Recipe, index + 1)), key),
        DraftPlace::Card(index, key) => (Some((Listed::Card, index + 1)), key),
    };
    let keys = Vec::from_iter((!key.is_empty()).then(|| key.to_owned()));
    at(&FilePlace { entry, keys }, &faults::told(cause, false))
}

fn at(FilePlace { entry, keys }: &FilePlace, cause: &str) -> String {
    let entry = match *entry {
        Some((Listed::Recipe, number)) => Some(tr!("file-place-recipe", number)),
        Some((Listed::Card, number)) => Some(tr!("file-place-card", number)),
        Some((Listed::Event, number)) => Some(tr!("file-place-event", number)),
        None => keys.is_empty().then(|| tr!("file-place-top")),
    };
    tr!("file-in", place = parts(entry.into_iter().chain(keys.iter().map(|it| quoted(it)))), cause)
}

fn broken(slip: Slip) -> String {
    match slip {
        Slip::EndsTooSoon => tr!("file-ends-too-soon"),
        Slip::CurlyQuotes => tr!("file-curly-quotes"),
        Slip::Backticks => tr!("file-backticks"),
        Slip::WideDigit => tr!("file-wide-digit"),
        Slip::SpecialSpace => tr!("file-special-space"),
        Slip::Comment => tr!("file-comment"),
        Slip::OtherText => tr!("file-other-text"),
        Slip::NoValue => tr!("file-no-value"),
        Slip::NoComma => tr!("file-no-comma"),
        Slip::NoColon => tr!("file-no-colon"),
        Slip::BareKey => tr!("file-bare-key"),
        Slip::TextAfterEnd => tr!("file-text-after-end"),
        Slip::BadEscape => tr!("file-bad-escape"),
        Slip::BadNumber => tr!("file-bad-number"),
        Slip::BreakInText => tr!("file-break-in-text"),
        Slip::BadValue => tr!("file-bad-value"),
    }
}

fn malformed(defect: &Defect) -> String {
    let key = |shape: &Shape| match shape {
        Shape::Object => "object",
        Shape::List => "list",
        Shape::Text => "text",
        Shape::Number => "number",
        Shape::Word(word) => word,
    };
    match defect {
        Defect::WrongShape { wanted, found } => {
            tr!("file-wrong-shape", wanted = key(wanted), found = key(found))
        }
        Defect::LongList { count, things } => tr!("file-long-list", count, things),
        Defect::TooManyKeys => tr!("file-too-many-keys"),
        Defect::Count { found, most, things } => faults::count(*found, *most, things),
        Defect::NotWhole(typed) => tr!("file-not-whole", typed = quoted(typed)),
        Defect::HalfEscape => tr!("file-half-escape"),
        Defect::NoSuchFormat { latest } => tr!("file-no-such-format", latest),
        Defect::UnknownKey { key, nearest } => {
            tr!("file-unknown-key", key = quoted(key), nearest = quoted(nearest))
        }
        Defect::RepeatedKey(key) => tr!("file-repeated-key", key = quoted(key)),
        Defect::MissingKey(key) => tr!("file-missing-key", key = quoted(key)),
        Defect::TurnsInFormatOne => tr!("file-turns-in-format-one"),
        Defect::LevelForSave => tr!("file-level-for-save"),
        Defect::InRunFile(cause) => cause.clone(),
    }
}
