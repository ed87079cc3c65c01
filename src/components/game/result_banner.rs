//! How the run ended, and what to do next. It sits beside the table, never over it.

use yew::prelude::*;

use crate::components::chrome::{PanelName, use_aloud, use_shell};
use crate::components::coach::{TurningPoint, use_coach};
use crate::components::icon::{self, icon};
use crate::components::markup::{button, para, when, wrap};
use crate::components::style::{flags, include_css, scoped};
use crate::game_core::{Action, Standing};
use crate::store::{readout, use_store};

static CSS: &str = include_css!("result_banner.css");

#[derive(PartialEq, Properties)]
pub struct Props {
    /// What to offer after a win.
    #[prop_or_default]
    pub onward: Html,
}

#[component]
pub fn ResultBanner(props: &Props) -> Html {
    let (store, coach, shell) = (use_store(), use_coach(), use_shell());
    let (position, level) = (store.position(), store.level());
    let (tick, par) = (position.tick(), coach.par_tick());
    let won = position.standing() == Standing::Won;
    let at_par = won && par == Some(tick);
    let heading = match position.standing() {
        Standing::Won if at_par => "You win, at par",
        Standing::Won => "You win",
        Standing::Missed => "Missed deadline",
        Standing::Playing => "",
    };
    let story = readout::ending(&store, par);
    let insight = level.insight().filter(|_| at_par).unwrap_or_default();
    use_aloud([story.as_str(), insight].join(" "), 0);
    if position.is_playing() {
        return Html::default();
    }

    let compare =
        when(won, || button("button small", "Compare with par", shell.toggler(PanelName::Compare)));
    let earned = won && !store.watched;
    let next = if earned {
        props.onward.clone()
    } else {
        button(
            "button small primary",
            if won { "Play it yourself" } else { "Try again" },
            store.on(Action::Reset),
        )
    };
    // A late win threw away par; a miss threw away any win.
    let target = par.filter(|_| !at_par).map(|par| if won { par } else { level.deadline() });
    let turning_point =
        target.map(|target| html! { <TurningPoint {target} /> }).unwrap_or_default();
    html! {
        <section class={flags(scoped(CSS), &[("note paper", true), ("win", won), ("at-par", at_par)])} aria-label="Result">
            { wrap("h2", "", vec![when(at_par, || icon(icon::STAR)), heading.into()]) }
            { para("", &story) }
            { para("insight", insight) }
            { wrap("div", "actions", vec![next, turning_point, compare]) }
        </section>
    }
}
