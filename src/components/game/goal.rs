//! The goal: what is made, and what is lacking.

use yew::prelude::*;

use crate::components::icon::{self, icon};
use crate::components::markup::{span, unseen, when, wrap};
use crate::components::picture::picture;
use crate::components::style::{flags, include_css, scoped};
use crate::game_core::Position;
use crate::store::readout::{self, GoalPart};

static CSS: &str = include_css!("goal.css");

pub fn goal(position: &Position) -> Html {
    let part = |part: GoalPart| {
        let kind = position.level().kind(part.kind);
        html! {
            <li class={flags("", &[("met", part.met)])}>
                { wrap("span", "medal", vec![picture(kind), when(part.met, || icon(icon::CHECK))]) }
                { wrap("span", "words", vec![span("wanted", kind.name()), unseen(", "), span("", &part.state)]) }
            </li>
        }
    };
    html! {
        <div class={scoped(CSS)}>
            <span class="heading" aria-hidden="true">{ "Goal" }</span>
            <ul aria-label="Goal">{ for readout::goal(position).into_iter().map(part) }</ul>
        </div>
    }
}
