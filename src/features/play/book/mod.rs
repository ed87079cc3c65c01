//! The recipe book.

mod plan_button;
mod recipe;
mod tile;
mod turnings;

use std::rc::Rc;

use stylist::{StyleSource, css};
use yew::prelude::*;

use super::planning::Piece;
use super::surfaces::{use_regard, use_surfaces};
use crate::text::tr;
use crate::ui::screens::{SIDEWAYS, SMALL, WIDE};
use crate::ui::{paper, styled};
use crate::view::book::{BookShape, RecipeRow, chains_to_come};
pub use plan_button::PlanButton;
use recipe::RecipeView;
pub use turnings::Turnings;

#[component]
pub fn Book() -> Html {
    let (level, sought) = (&use_surfaces().level, use_regard().card());
    let (chains, shape) =
        (use_memo((), |()| chains_to_come(level)), use_memo((), |()| BookShape::of(level)));
    let rows = use_memo((), |()| {
        level.recipes().map(|(id, _)| Rc::new(RecipeRow::of(level, id))).collect::<Vec<_>>()
    });
    let recipe = |row: &Rc<RecipeRow>| {
        html! { <RecipeView {row} sought={sought.filter(|&kind| row.shows(kind))} /> }
    };
    let class = classes!(
        paper(),
        styled(style),
        shape.is_roomy().then_some("roomy"),
        shape.is_sparse().then_some("sparse"),
    );
    html! {
        <section {class} aria-label={tr!("play-recipes")}>
            <ol>{ for rows.iter().map(recipe) }</ol>
            if !chains.is_empty() {
                { Piece::Turnings(chains).show() }
            }
        </section>
    }
}

/// It takes the height that it is given, and scrolls if that is too little.
fn style() -> StyleSource {
    css!(
        r#"
        --tile: clamp(28px, 4.6vh, 56px);

        display: flex;
        overflow: hidden auto;
        flex: 1 1 0;
        flex-direction: column;
        min-height: 46px;
        padding: 2px;
        contain: strict;
        overscroll-behavior: contain;
        scrollbar-width: thin;
        will-change: var(--own-layer);

        ol {
            display: grid;
            flex: 1 0 auto;
            grid-template-columns: minmax(0, 1fr);
        }
        @media ${wide} {
            padding: 2px 4px;
            border-left: 8px solid var(--brick-deep);

            &.roomy {
                --tile: clamp(34px, 6.1vh, 68px);
            }
            &.sparse {
                --tile: clamp(34px, 7.6vh, 76px);
            }
        }
        @media ${small} {
            --tile: clamp(24px, 3.8vh, 44px);

            padding: 1px 2px;
            border-radius: 11px;

            ol {
                grid-auto-rows: minmax(var(--book-row), auto);
                grid-template-columns: repeat(auto-fill, minmax(max(8.5rem, 45%), 1fr));
                column-gap: 4px;
                margin-bottom: -1px;
            }
            &.sparse {
                --tile: clamp(26px, 4.4vh, 48px);
            }
            &.sparse ol {
                grid-template-columns: minmax(0, 1fr);
            }
        }
        @media ${sideways} {
            --tile: 29px;

            &.sparse {
                --tile: 34px;
            }
        }
        "#,
        sideways = SIDEWAYS,
        wide = WIDE,
        small = SMALL
    )
}
