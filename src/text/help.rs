//! The help panel and its technical drawer.

use crate::game_core::{Action, words};
use crate::store::Receipt;

pub const TITLE: &str = "How ticks work";
pub const BASICS: [&str; 2] = [
    "Time passes only when you press Tick. Moving cards and starting recipes take none.",
    "In a recipe, a round card comes back to you and a square one is used up. The pips are its ticks.",
];
pub const PLANNING: &str = "Press + to plan a job, and drag it about on the timeline. The table shows the tick under the playhead, and a move by hand first plays the plan that far.";
pub const TURNING: &str = "Some cards turn into others when their time is up, as their bands show. A card at work does not age, and its band is hatched.";

pub const TWO_WAYS: &str = "First Light, two ways";
pub const WATCHING_IS_A_HINT: &str = "Watching it counts as a hint.";
pub const OPEN_FIRST_LIGHT: &str = "Open First Light";

pub struct Example {
    pub name: &'static str,
    pub watch: &'static str,
    pub ticks: [&'static str; 3],
}

pub const ON_TIME: Example = Example {
    name: "On time",
    watch: "Watch the on-time schedule",
    ticks: [
        "Grow is started first, and reaches 1 of 2.",
        "The Flower is made. Lantern is started.",
        "The Beacon is made: won.",
    ],
};

pub const LATE: Example = Example {
    name: "Late",
    watch: "Watch the late schedule",
    ticks: [
        "Nothing runs. Grow is started after it.",
        "Grow reaches 1 of 2.",
        "A Flower, but no Beacon: missed.",
    ],
};

pub const TECHNICAL: &str = "Technical details";
pub const ORDER_HEADING: &str = "The order of a tick";
pub const ORDER: [&str; 4] = [
    "Free cards that last a limited time lose one life. Those with none left are gone, or turn into their next card.",
    "Each running recipe advances by one. If it completes, its consumed cards leave play, and its released and created cards go to the table.",
    "If every goal card is free, you win.",
    "Otherwise, if this tick is the deadline, it is missed.",
];

pub const EVENT_LOG: &str = "Event log";
pub const ABOUT_EVENTS: &str = "Every move is an event with its own ID, the latest first. An ID that comes twice is ignored, so a tick can never count double.";
pub const NO_EVENTS: &str = "No events yet. Make a move, and it will be listed here.";
pub const SEND_AGAIN: &str = "Send again";
pub const EARLIER_EVENTS: &str = "Show earlier events";

pub fn receipt(receipt: Receipt) -> &'static str {
    match receipt {
        Receipt::Applied => "applied",
        Receipt::Rejected => "rejected",
        Receipt::Duplicate => "duplicate",
    }
}

pub fn event(action: &Action) -> String {
    match action {
        Action::Place { cards, .. } | Action::Take { cards } => {
            let noun = if cards.len() == 1 { "card" } else { "cards" };
            let numbers: Vec<_> = cards.iter().map(i64::to_string).collect();
            format!("{} {noun} {}", action.name(), words::list(&numbers))
        }
        Action::Rewind { tick } => format!("rewind to {tick}"),
        _ => action.name().to_owned(),
    }
}
