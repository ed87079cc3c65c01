//! The one place that says what just happened.

use yew::prelude::*;

use crate::store::shell::Speech;
use crate::ui::{Text, Unseen};

/// Words with a number that makes a repeat differ from what it repeats.
#[derive(Clone, Default, PartialEq)]
pub struct Line {
    pub serial: u32,
    pub words: AttrValue,
    /// Spoken after them, and not shown.
    pub unseen: AttrValue,
}

#[derive(PartialEq, Properties)]
pub struct Props {
    /// The page's own reply, shown unless something else has been said since.
    #[prop_or_default]
    pub reply: Line,
    pub class: Classes,
}

#[component]
pub fn StatusLine(Props { reply, class }: &Props) -> Html {
    let Speech { serial, said, asides } = use_context().unwrap_or_default();
    let line = said.map_or_else(
        || reply.clone(),
        |words| Line { serial, words: words.into(), ..Line::default() },
    );
    // Some screen readers speak a repeat only if its text differs.
    let padding =
        if line.serial.is_multiple_of(2) || line.words.is_empty() { "" } else { "\u{a0}" };
    html! {
        // It is not atomic, so an aside that comes later is spoken alone.
        <p role="status" aria-atomic="false" class={class.clone()}>
            <Text of={format!("{}{padding}", line.words)} />
            <Unseen of={if line.unseen.is_empty() { String::new() } else { format!(" {}{padding}", line.unseen) }} />
            <span>
                for (speaker, words) in asides {
                    <Unseen key={speaker} of={format!(" {words}")} />
                }
            </span>
        </p>
    }
}
