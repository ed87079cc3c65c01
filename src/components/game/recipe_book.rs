//! The level's recipes, in pictures. Tapping one lays out its stack.

use yew::prelude::*;

use crate::components::coach::{NextMove, use_coach};
use crate::components::icon::{self, icon};
use crate::components::markup::{span, spoken_as, text, when, wrap};
use crate::components::picture::picture;
use crate::components::style::{flags, scoped};
use crate::game_core::{KindId, Level, Recipe, RecipeId, words};
use crate::store::readout::{self, Readiness};
use crate::store::{Intent, use_store};

static CSS: &str = include_str!("recipe_book.css");

#[derive(PartialEq, Properties)]
pub struct Props {
    pub inspected: Option<KindId>,
}

#[component]
pub fn RecipeBook(&Props { inspected }: &Props) -> Html {
    let (store, coach) = (use_store(), use_coach());
    let (position, level) = (store.position(), store.level());
    let row = |(id, recipe): (RecipeId, &Recipe)| {
        let readiness = Readiness::of(position, id);
        let lacking = position.lacking(&recipe.stack());
        let hinted = matches!(coach.next, Some(NextMove::Start { recipe, .. }) if recipe == id);
        let tiles = |kinds: &[KindId], role: Role| -> Vec<Html> {
            let look = |kind| {
                let dim = role != Role::Created
                    && readiness == Readiness::Lacking
                    && lacking.contains(&kind);
                let sought = inspected == Some(kind);
                [("dim", dim && !sought), ("sought", sought)]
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
        let face =
            vec![wrap("span", "recipe-label", label), wrap("span", "tiles", pictures.concat())];
        let classes = [("ready", readiness == Readiness::Ready), ("hinted", hinted)];
        let about = format!("recipe-{}", id.number());
        html! {
            <li>
                <button type="button" class={flags("recipe", &classes)} onclick={store.on(Intent::LayOut(id))}
                    aria-describedby={about.clone()}>
                    { spoken_as(&format!("Lay out {}", recipe.name()), face) }
                </button>
                <span id={about} class="unseen">{ readout::recipe(position, id) }</span>
            </li>
        }
    };
    let legend = vec![icon(icon::RETURN), "released; the rest are consumed".into()];
    html! {
        <section class={classes!(scoped(CSS), "paper")} aria-label="Recipes"
            style={format!("--recipes:{}", level.recipes().len())}>
            { wrap("div", "book-head", vec![text("h2", "", "Recipes"), wrap("p", "legend", legend)]) }
            { wrap("ol", "", level.recipes().map(row).collect()) }
        </section>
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
