//! The draft's book: each recipe as a player will see it, with every part open to change.

use std::rc::Rc;

use stylist::{StyleSource, css};
use yew::prelude::*;

use super::book::Wants;
use super::card_list::{CardList, Role};
use super::editing::use_editing;
use super::faults;
use super::field::{Shape, TextField};
use super::section::Section;
use crate::features::play::Turnings;
use crate::features::shell::{PanelButton, PanelName};
use crate::game_core::level::{DraftPlace, RecipeDraft};
use crate::platform::{focus, presses};
use crate::store::editor::{Edit, new_recipe};
use crate::text::{recipes, tr};
use crate::ui::screens::SMALL;
use crate::ui::{Actions, Button, Glyph, Icon, styled};
use crate::view::book::chains;

#[component]
pub fn Recipes() -> Html {
    let (editing, place) = (use_editing(), DraftPlace::Key("recipes"));
    let chains = editing.level.as_deref().map(chains).filter(|chains| !chains.is_empty());
    let spine = styled(|| css!("border-left: 8px solid var(--brick-deep);"));
    html! {
        <Section title={tr!("editor-recipes")} about={tr!("editor-about-recipes")} class={spine}>
            for (index, recipe) in editing.draft.recipes.iter().enumerate() {
                <Recipe key={index} {index} recipe={recipe.clone()} />
            }
            if let Some(chains) = chains {
                <Turnings chains={Rc::new(chains)} />
            }
            { faults::note(&editing, place) }
            <Actions>
                <PanelButton opens={PanelName::Book} label={tr!("editor-take-from-book")} class={focus::FALLBACK} />
                <Button label={tr!("editor-new-recipe")} onclick={editing.on(Edit::AddRecipe(new_recipe(&editing.draft)))} />
            </Actions>
        </Section>
    }
}

#[derive(PartialEq, Properties)]
struct Props {
    index: usize,
    recipe: RecipeDraft,
}

#[component]
fn Recipe(&Props { index, ref recipe }: &Props) -> Html {
    let (editing, at) = (use_editing(), |key| DraftPlace::Recipe(index, key));
    html! {
        <div role="group" class={styled(style)} aria-label={tr!("editor-recipe", number = index + 1)}>
            <div class="recipe-head">
                <TextField label={tr!("editor-name")} place={at("name")} value={recipe.name.clone()}
                    shown={recipes::shown(&recipe.name)} />
                <TextField label={tr!("editor-ticks")} place={at("ticks")} value={recipe.ticks.clone()} shape={Shape::Number} />
                <Button icon={Glyph::CROSS} name={tr!("editor-remove-recipe")} class={presses::SINGLE}
                    onclick={editing.on(Edit::RemoveRecipe(index))} />
            </div>
            <div class="formula">
                <CardList label={tr!("editor-releases")} place={at("releases")} cards={recipe.releases.clone()}
                    role={Role::Released} />
                <CardList label={tr!("editor-consumes")} place={at("consumes")} cards={recipe.consumes.clone()}
                    role={Role::Plain} />
                <Icon glyph={Glyph::RIGHT} class="arrow" />
                <CardList label={tr!("editor-creates")} place={at("creates")} cards={recipe.creates.clone()}
                    role={Role::Plain} />
            </div>
            <div class="recipe-notes">
                for place in ["name", "ticks", "releases", "consumes", "creates", ""].map(at) {
                    { faults::note(&editing, place) }
                }
                <Wants recipe={recipe.clone()} />
            </div>
        </div>
    }
}

fn style() -> StyleSource {
    css!(
        r#"
        display: flex;
        flex-wrap: wrap;
        gap: 6px 20px;
        align-items: start;
        padding-top: 8px;
        border-top: 1px solid var(--hairline);

        .recipe-head {
            display: grid;
            flex: 1 1 220px;
            grid-template-columns: minmax(0, 1fr) 3rem auto;
            gap: 6px;
            align-items: end;
        }
        .recipe-head > label:first-child > input {
            font-family: var(--serif);
            font-weight: 700;
        }
        .formula {
            display: grid;
            flex: 4 1 400px;
            grid-template-columns: minmax(0, 1fr) minmax(0, 1.4fr) auto minmax(0, 1fr);
            gap: 4px;
        }
        .arrow {
            margin-top: 2rem;
        }
        .recipe-notes {
            display: grid;
            flex-basis: 100%;
            gap: 4px;
        }
        .recipe-notes:empty {
            display: none;
        }
        @media ${small} {
            .formula {
                display: flex;
                justify-content: space-between;
            }
        }
        "#,
        small = SMALL
    )
}
