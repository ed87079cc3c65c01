//! Runs as files: a list of events to replay.

use uuid::Uuid;

use crate::game_core::json::{self, Node, Object, write};
use crate::game_core::{Action, Event, ReadError, words};

const FORMAT: i64 = 1;
/// The size of the largest run file that is read.
pub const MAX_BYTES: usize = 16 << 20;
/// The most events that a run file may hold.
pub const MAX_EVENTS: usize = 100_000;

/// The events of a run file.
///
/// # Errors
/// The file is refused whole if it, or any event in it, is malformed.
pub fn read(bytes: &[u8]) -> Result<Vec<Event>, ReadError> {
    let text = json::decode(bytes, MAX_BYTES)?;
    let file = Node::root(&text)?.object()?.format(FORMAT)?.only(&["format", "events"])?;
    read_events(&file.required("events")?)
}

/// The run file for some events.
pub fn write(events: &[Event]) -> String {
    write::file(&[("format", Some(FORMAT.to_string())), ("events", Some(write_events(events)))])
}

pub(crate) fn read_events(list: &Node) -> Result<Vec<Event>, ReadError> {
    let events = list.list()?;
    if events.len() > MAX_EVENTS {
        return Err(
            list.refuse(format!("There are {} events, but the limit is 100,000.", events.len()))
        );
    }
    events
        .zip(1_usize..)
        .map(|(event, number)| read_event(&event.called(format!("event {number}"))))
        .collect()
}

fn read_event(node: &Node) -> Result<Event, ReadError> {
    let event = node.object()?;
    let (action, keys) = read_action(&event)?;
    let id = event.only(&[&["id", "do"], keys].concat())?.required("id")?;
    match id.text().ok().and_then(|text| Uuid::try_parse(text.trim()).ok()) {
        Some(id) => Ok(Event::new(id, action)),
        None => {
            Err(id.refuse(format!("{} is not a UUID.", words::quoted(id.json().trim_matches('"')))))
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
            return Err(verb.refuse(format!("{} is unknown. Use {known}.", words::quoted(unknown))));
        }
    })
}

/// Every move saves the whole list, so this appends in place, without `write::object`.
pub(crate) fn write_events(events: &[Event]) -> String {
    let mut out = String::with_capacity(events.len() * 96);
    out.push('[');
    for (index, event) in events.iter().enumerate() {
        out.push_str(if index == 0 { "\n    {\"id\": \"" } else { ",\n    {\"id\": \"" });
        out.push_str(event.id().hyphenated().encode_lower(&mut Uuid::encode_buffer()));
        out.push_str("\", \"do\": \"");
        out.push_str(event.action().name());
        out.push('"');
        if let Action::Place { cards, .. } | Action::Take { cards } = event.action() {
            out.push_str(", \"cards\": ");
            out.push_str(&write::list(&cards.iter().map(i64::to_string).collect::<Vec<_>>()));
        }
        if let Action::Place { workstation, .. } | Action::Start { workstation } = event.action() {
            out.push_str(", \"workstation\": ");
            out.push_str(&workstation.to_string());
        }
        if let Action::Rewind { tick } = event.action() {
            out.push_str(", \"tick\": ");
            out.push_str(&tick.to_string());
        }
        out.push('}');
    }
    out.push_str(if events.is_empty() { "]" } else { "\n  ]" });
    out
}
