//! What the solver makes of a draft.

use yew::prelude::*;

use crate::components::coach::par_chart;
use crate::components::markup::{para, text};
use crate::game_core::solve::Verdict;
use crate::game_core::{Fault, Position, words};

pub fn headline(faults: &[Fault], verdict: Option<&Verdict>) -> String {
    match verdict {
        _ if !faults.is_empty() => format!("{} to mend", words::count(faults.len(), "fault")),
        None => "Solving…".to_owned(),
        Some(Verdict::Solved(schedule)) => format!("Par {}", schedule.par()),
        Some(Verdict::Impossible) => "Cannot be won".to_owned(),
        Some(Verdict::Unknown) => "Par unknown".to_owned(),
    }
}

pub fn verdict(faults: &[Fault], opening: Option<&Position>, verdict: Option<&Verdict>) -> Html {
    let detail = match (opening, verdict) {
        (None, _) => para("", "Each is marked beside its field. Then the solver will find par."),
        (_, None) => para("", "You can go on working meanwhile."),
        (Some(opening), Some(Verdict::Solved(schedule))) => par_chart(opening, schedule),
        (_, Some(Verdict::Impossible)) => {
            para("", "No schedule meets the goal by the deadline. Try a later one, or more cards.")
        }
        (_, Some(Verdict::Unknown)) => {
            para("", "The solver ran out of budget. The level may or may not be winnable.")
        }
    };
    html! {
        <section class="sheet paper" aria-label="Verdict">
            <div aria-live="polite" aria-atomic="true">{ text("h2", "", &headline(faults, verdict)) }</div>
            { detail }
        </section>
    }
}
