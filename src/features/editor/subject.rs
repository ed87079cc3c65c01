//! The panel for one part of the draft: a list's picker, or a card's details.

use yew::prelude::*;

use super::details::Details;
use super::editing::use_editing;
use super::picker::Picker;
use crate::features::shell::{Panel, PanelName, use_is_open};
use crate::platform::{dom, focus};
use crate::store::editor::Subject;
use crate::text::{editor as text, faults};

#[derive(PartialEq, Properties)]
pub struct Props {
    /// Each opening begins afresh. A subject that only moves or is renamed keeps its panel.
    pub openings: u32,
}

#[component]
pub fn SubjectPanel(&Props { openings }: &Props) -> Html {
    let (editing, is_open) = (use_editing(), use_is_open(PanelName::Subject));
    use_effect_with((is_open && editing.subject.is_none(), openings), {
        let editing = editing.clone();
        move |&(has_left, _)| {
            if has_left {
                editing.show(None);
            } else if let Some(faulty) = dom::find("[role=dialog] [aria-invalid]") {
                focus::give(&faulty);
            }
        }
    });
    let (title, content) = match editing.subject.clone() {
        None => return Html::default(),
        Some(Subject::List(place)) => {
            (faults::field(&editing.draft, place), html! { <Picker {place} /> })
        }
        Some(Subject::Card(card)) => {
            (text::details_of(&editing.draft, &card), html! { <Details {card} /> })
        }
    };
    html! { <Panel key={openings} name={PanelName::Subject} {title}>{ content }</Panel> }
}
