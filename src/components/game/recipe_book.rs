//! The level's recipes, in pictures. Tapping one lays out its stack.

use yew::prelude::*;

use super::recipe_row::RecipeRow;
use crate::components::coach::{NextMove, use_coach};
use crate::components::icon::{self, icon};
use crate::components::markup::{text, wrap};
use crate::components::style::{include_css, scoped};
use crate::game_core::{KindId, Recipe, RecipeId};
use crate::store::readout::Readiness;
use crate::store::{Intent, use_store};

static CSS: &str = include_css!("recipe_book.css");

#[derive(PartialEq, Properties)]
pub struct Props {
    pub inspected: Option<KindId>,
}

#[component]
pub fn RecipeBook(&Props { inspected }: &Props) -> Html {
    let (store, coach) = (use_store(), use_coach());
    let (position, level) = (store.position(), store.level());
    let lay_out = use_callback((), {
        let store = store.clone();
        move |id, ()| store.send(Intent::LayOut(id))
    });
    let row = |(id, recipe): (RecipeId, &Recipe)| {
        let readiness = Readiness::of(position, id);
        let lacking = if readiness == Readiness::Lacking {
            position.lacking(&recipe.stack())
        } else {
            Vec::new()
        };
        let hinted = matches!(coach.next, Some(NextMove::Start { recipe, .. }) if recipe == id);
        let sought = inspected
            .filter(|kind| recipe.stack().contains(kind) || recipe.creates().contains(kind));
        html! { <RecipeRow level={position.shared_level()} {id} {readiness} {lacking} {hinted} {sought} lay_out={&lay_out} /> }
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
