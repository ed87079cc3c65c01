//! Runs as files: a list of events to replay.
//!
//! Events are written by serde's derive, but read as levels are. A derived reader of a tagged
//! enum buffers each event whole, rounds `1.00000000000000000001` to a whole number, refuses
//! `1e400`, and cannot say which event or key is at fault.

use serde::Serialize;
use uuid::Uuid;

use crate::game_core::defect::{Defect, Listed};
use crate::game_core::json::{self, Node, Object, write};
use crate::game_core::{Action, Event, ReadError, words};

const FORMAT: i64 = 1;
/// The size of the largest run file that is read.
pub const MAX_BYTES: usize = 16 << 20;
/// The most events that a run file may hold.
pub const MAX_EVENTS: usize = json::MAX_ENTRIES;

/// The events of a run file, or of the run in an answer from `beacon solve --json`.
///
/// # Errors
/// The file is refused whole if it, or any event in it, is malformed.
pub fn read(bytes: &[u8]) -> Result<Vec<Event>, ReadError> {
    let text = json::decode(bytes, MAX_BYTES)?;
    let file = without_verdict(Node::root(&text)?.object()?)?;
    read_events(&file.format(FORMAT)?.only(&["format", "events"])?.required("events")?)
}

fn without_verdict(file: Object) -> Result<Object, ReadError> {
    match (file.optional("format"), file.optional("verdict"), file.optional("run")) {
        (None, Some(_), Some(run)) => run.object(),
        (None, Some(verdict), None) => {
            let cause = "This answer from beacon solve found no win, so it holds no run.";
            Err(verdict.refuse(Defect::InRunFile(cause.to_owned())))
        }
        _ => Ok(file),
    }
}

/// The run file for some events.
pub fn write(events: &[Event]) -> String {
    write::file(&[("format", Some(FORMAT.to_string())), ("events", Some(write_events(events)))])
}

pub(crate) fn read_events(list: &Node) -> Result<Vec<Event>, ReadError> {
    list.list_of("events")?
        .zip(1_usize..)
        .map(|(event, number)| read_event(&event.called(Listed::Event, number)))
        .collect()
}

fn read_event(node: &Node) -> Result<Event, ReadError> {
    let event = node.object()?;
    let (action, keys) = read_action(&event)?;
    let id = event.only(&[&["id", "do"], keys].concat())?.required("id")?;
    match id.text().ok().and_then(|text| Uuid::try_parse(text.trim()).ok()) {
        Some(id) => Ok(Event::new(id, action)),
        None => {
            let typed = words::quoted(id.json().trim_matches('"'));
            Err(id.refuse(Defect::InRunFile(format!("{typed} is not a UUID."))))
        }
    }
}

/// The action, and the keys that it takes.
fn read_action(event: &Object) -> Result<(Action, &'static [&'static str]), ReadError> {
    let number = |key| event.required(key)?.whole();
    let cards =
        || event.required("cards")?.list()?.map(|card| card.whole()).collect::<Result<_, _>>();
    let verb = event.required("do")?;
    Ok(match verb.text()?.trim().to_ascii_lowercase().as_str() {
        "place" => (
            Action::Place { cards: cards()?, workstation: number("workstation")? },
            &["cards", "workstation"],
        ),
        "take" => (Action::Take { cards: cards()? }, &["cards"]),
        "start" => (Action::Start { workstation: number("workstation")? }, &["workstation"]),
        "tick" => (Action::Tick, &[]),
        "reset" => (Action::Reset, &[]),
        "rewind" => (Action::Rewind { tick: number("tick")? }, &["tick"]),
        "undo" => (Action::Undo, &[]),
        "redo" => (Action::Redo, &[]),
        unknown => {
            let known = "place, take, start, tick, reset, rewind, undo or redo";
            let cause = format!("{} is unknown. Use {known}.", words::quoted(unknown));
            return Err(verb.refuse(Defect::InRunFile(cause)));
        }
    })
}

pub(crate) fn write_events(events: &[Event]) -> String {
    let row = |event: &Event| write::line(&Row { id: event.id(), action: event.action() });
    write::rows(&events.iter().map(row).collect::<Vec<_>>())
}

#[derive(Serialize)]
struct Row<'a> {
    id: Uuid,
    #[serde(flatten, with = "Written")]
    action: &'a Action,
}

/// The form of an [`Action`] in a file, kept apart so that it is no part of the public API.
#[derive(Serialize)]
#[serde(remote = "Action", tag = "do", rename_all = "lowercase")]
enum Written {
    Place { cards: Vec<i64>, workstation: i64 },
    Take { cards: Vec<i64> },
    Start { workstation: i64 },
    Tick,
    Reset,
    Rewind { tick: i64 },
    Undo,
    Redo,
}
