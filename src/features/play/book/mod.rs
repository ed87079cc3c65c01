//! The recipe book.

mod plan_button;
mod recipe;
mod turnings;

use std::rc::Rc;

use stylist::{StyleSource, css};
use yew::prelude::*;

use super::stage::Sought;
use super::store::use_store;
use crate::text::play as text;
use crate::ui::screens::{SIDEWAYS, SMALL, WIDE};
use crate::ui::{paper, styled};
use crate::view::book::{RecipeRow, chains};
use crate::view::coach::NextMove;
use recipe::RecipeView;
pub use turnings::Turnings;

/// With no more recipes than this, each has room for larger pictures.
const FEW: usize = 4;

#[component]
pub fn Book() -> Html {
    let (store, Sought(sought)) = (use_store(), use_context().unwrap_or_default());
    let (position, level) = (store.position(), store.level());
    let chains = use_memo((), |()| chains(level));
    // Moving cards about changes no row.
    let rows = use_memo(position.cleared(), |position| {
        level.recipes().map(|(id, _)| Rc::new(RecipeRow::of(position, id))).collect::<Vec<_>>()
    });
    let hinted = match store.coach.next {
        Some(NextMove::Start { recipe, .. }) => Some(recipe),
        _ => None,
    };
    let class = classes!(
        paper(),
        styled(style),
        (rows.len() + chains.len() <= FEW).then_some("roomy"),
        (rows.len() <= FEW / 2).then_some("sparse"),
    );
    html! {
        <section {class} aria-label={text::RECIPES}>
            <ol>
                for row in rows.iter() {
                    <RecipeView row={row.clone()} is_hinted={hinted == Some(row.id)} can_plan={store.has_plan()}
                        sought={sought.filter(|&kind| row.shows(kind))} />
                }
            </ol>
            if !chains.is_empty() {
                <Turnings {chains} />
            }
        </section>
    }
}

fn style() -> StyleSource {
    css!(
        r#"
        --tile: clamp(28px, 4.6vh, 56px);

        display: flex;
        flex: 1;
        flex-direction: column;
        padding: 2px;
        will-change: var(--own-layer);

        ol {
            display: grid;
            flex: 1;
            grid-template-columns: minmax(0, 1fr);
        }
        @media ${wide} {
            padding: 2px 4px;
            border-left: 8px solid var(--brick-deep);

            &.roomy {
                --tile: clamp(34px, 6.4vh, 68px);
            }
            &.sparse {
                --tile: clamp(34px, 7.6vh, 76px);
            }
        }
        @media ${small} {
            --tile: clamp(24px, 4vh, 44px);

            border-radius: 11px;

            ol {
                grid-template-columns: repeat(auto-fill, minmax(max(8.5rem, 45%), 1fr));
            }
            &.sparse {
                --tile: clamp(28px, 5.4vh, 48px);
            }
            &.sparse ol {
                grid-template-columns: minmax(0, 1fr);
            }
        }
        @media ${sideways} {
            &.roomy:last-child {
                --tile: 32px;
            }
            &.sparse:last-child {
                --tile: 46px;
            }
            &.roomy:last-child ol {
                grid-template-columns: minmax(0, 1fr);
            }
        }
        "#,
        sideways = SIDEWAYS,
        wide = WIDE,
        small = SMALL
    )
}
