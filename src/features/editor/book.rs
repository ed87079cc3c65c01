//! The book to take recipes from, and the offer of what a recipe lacks.

use stylist::{StyleSource, css};
use yew::prelude::*;

use super::editing::use_editing;
use super::field::typed;
use super::search::use_catching_field;
use crate::features::play::Picture;
use crate::game_core::book::BookRecipe;
use crate::game_core::level::{DraftPlace, RecipeDraft};
use crate::game_core::name;
use crate::platform::focus;
use crate::store::editor::Edit;
use crate::text::cards::Cards;
use crate::text::{editor as text, recipes, tr};
use crate::ui::{Actions, Button, Glyph, Icon, Look, Remark, styled};
use crate::view::editor::pages;

#[component]
pub fn Book() -> Html {
    let (editing, query, field) = (use_editing(), use_state(String::new), use_catching_field());
    let (found, oninput) =
        (pages(&query), query.setter().to_callback().reform(|event: InputEvent| typed(&event)));
    let pictures = |cards: &[String]| -> Html {
        let copies = editing.looks.piles(cards).into_iter().flat_map(|it| vec![it.art; it.count]);
        copies.map(|art| html! { <Picture {art} /> }).collect()
    };
    let row = |page: &BookRecipe| {
        let taken = editing.draft.recipes.iter().find(|own| name::same(&own.name, page.name));
        let recipe = page.draft();
        let about = text::about_recipe(&recipe, page.ticks);
        let onclick = taken.is_none().then(|| editing.on(Edit::AddRecipe(recipe.clone())));
        html! {
            <li key={page.name}>
                <button type="button" class={classes!("page", focus::FALLBACK)} {onclick}
                    aria-label={tr!("editor-take", recipe = recipes::shown(page.name))} aria-description={about.clone()}
                    aria-disabled={taken.map(|_| "true")}>
                    <b>{ recipes::shown(page.name) }</b>
                    { pictures(&recipe.releases) }
                    { pictures(&recipe.consumes) }
                    <Icon glyph={Glyph::RIGHT} />
                    { pictures(&recipe.creates) }
                    if taken.is_some() {
                        <span class="taken" title={tr!("editor-taken")}><Icon glyph={Glyph::CHECK} /></span>
                    }
                </button>
                <Remark of={about} />
                if let Some(own) = taken {
                    <Wants recipe={own.clone()} />
                }
            </li>
        }
    };
    html! {
        <div class={styled(style)}>
            <input ref={field} type="text" aria-label={tr!("editor-find-recipe")} placeholder={tr!("editor-find-recipe")}
                autocomplete="off" dir="auto" value={(*query).clone()} {oninput} />
            <div aria-live="polite"><Remark of={text::recipes_found(found.len())} /></div>
            <ul>{ for found.into_iter().map(row) }</ul>
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct WantsProps {
    pub recipe: RecipeDraft,
}

/// One press lays the cards that a recipe lacks, and one makes its product worth making.
#[component]
pub fn Wants(WantsProps { recipe }: &WantsProps) -> Html {
    let editing = use_editing();
    let (lacking, product) =
        (editing.draft.lacking_for(recipe), editing.draft.unwanted_product(recipe));
    let add = |key, cards| editing.on(Edit::AddCards(DraftPlace::Key(key), cards));
    html! {
        if !lacking.is_empty() || product.is_some() {
            <Actions class="wants">
                if !lacking.is_empty() {
                    <Button label={tr!("editor-lay", cards = Cards::named(&lacking))} look={Look::Primary}
                        onclick={add("table", lacking.clone())} />
                }
                if let Some(card) = product {
                    <Button label={tr!("editor-aim-for", card = Cards::named([card]))}
                        onclick={add("goal", vec![card.clone()])} />
                }
            </Actions>
        }
    }
}

fn style() -> StyleSource {
    css!(
        r#"
        display: grid;
        grid-template-columns: minmax(0, 1fr);
        gap: 6px;

        li {
            padding-bottom: 8px;
        }
        li + li {
            border-top: 1px solid var(--hairline);
        }
        .page {
            display: flex;
            flex-wrap: wrap;
            gap: 2px 3px;
            align-items: center;
            width: 100%;
            padding: 8px 0 4px;
            text-align: left;
        }
        b {
            width: 5.2rem;
            font: 700 1rem var(--serif);
        }
        .picture {
            width: 26px;
            height: 26px;
            border-radius: 4px;
        }
        .taken {
            margin-left: auto;
            color: var(--leaf);
        }
        .wants {
            padding-top: 6px;
        }
        @media (forced-colors: active) {
            .page {
                padding-inline: 6px;
            }
            .picture {
                forced-color-adjust: none;
            }
        }
        @media (hover: hover) {
            .page:not([aria-disabled]):hover {
                background: var(--lamplight-pale);
            }
        }
        "#
    )
}
