//! One recipe in the book. It takes only what it shows, so most moves leave it undrawn.

use std::sync::Arc;

use yew::prelude::*;

use crate::components::icon::{self, icon};
use crate::components::markup::{span, spoken_as, when, wrap};
use crate::components::picture::picture;
use crate::components::style::flags;
use crate::game_core::{KindId, Level, RecipeId, words};
use crate::store::readout::{self, Readiness};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub level: Arc<Level>,
    pub id: RecipeId,
    pub readiness: Readiness,
    pub lacking: Vec<KindId>,
    pub hinted: bool,
    /// The kind of card that is being looked up.
    pub sought: Option<KindId>,
    pub lay_out: Callback<RecipeId>,
}

#[component]
pub fn RecipeRow(props: &Props) -> Html {
    let &Props { ref level, id, readiness, hinted, .. } = props;
    let recipe = level.recipe(id);
    let tiles = |kinds: &[KindId], role: Role| -> Vec<Html> {
        let look = |kind| {
            let sought = props.sought == Some(kind);
            let dim = role != Role::Created && props.lacking.contains(&kind) && !sought;
            [("dim", dim), ("sought", sought)]
        };
        words::tally(kinds.iter().copied())
            .into_iter()
            .map(|(kind, count)| tile(level, kind, count, role, &look(kind)))
            .collect()
    };
    let pictures = [
        tiles(recipe.releases(), Role::Released),
        tiles(recipe.consumes(), Role::Consumed),
        vec![icon(icon::ARROW)],
        tiles(recipe.creates(), Role::Created),
    ];
    let label = vec![
        span("recipe-name", recipe.name()),
        span("recipe-ticks", &words::count(recipe.ticks(), "tick")),
        span("recipe-state", if hinted { "next" } else { readiness.word() }),
    ];
    let face = vec![wrap("span", "recipe-label", label), wrap("span", "tiles", pictures.concat())];
    let classes = [("ready", readiness == Readiness::Ready), ("hinted", hinted)];
    html! {
        <li>
            <button type="button" class={flags("recipe", &classes)} onclick={props.lay_out.reform(move |_| id)}
                aria-description={readout::recipe(level, id, readiness, &props.lacking)}>
                { spoken_as(&format!("Lay out {}", recipe.name()), face) }
            </button>
        </li>
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Role {
    Released,
    Consumed,
    Created,
}

fn tile(level: &Level, id: KindId, count: usize, role: Role, look: &[(&str, bool)]) -> Html {
    let kind = level.kind(id);
    let (class, caption) = match role {
        Role::Released => ("tile released", "released"),
        Role::Consumed => ("tile", "consumed"),
        Role::Created if level.goal().contains(&id) => ("tile for-goal", "goal"),
        Role::Created => ("tile", "created"),
    };
    html! {
        <span class={flags(class, look)}>
            { picture(kind) }
            { when(role == Role::Released, || wrap("span", "badge comes-back", vec![icon(icon::RETURN)])) }
            { kind.lasts().map(|lasts| wrap("span", "badge", vec![icon(icon::HOURGLASS), lasts.to_string().into()])) }
            { when(count > 1, || span("badge copies", &format!("×{count}"))) }
            { span("tile-name", kind.name()) }
            { span("tile-role", caption) }
        </span>
    }
}
