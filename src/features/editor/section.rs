//! A titled sheet of the editor.

use stylist::{StyleSource, css};
use yew::prelude::*;

use crate::ui::screens::SMALL;
use crate::ui::{Remark, paper, styled};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub title: AttrValue,
    #[prop_or_default]
    pub about: AttrValue,
    #[prop_or_default]
    pub class: Classes,
    pub children: Html,
}

#[component]
pub fn Section(Props { title, about, class, children }: &Props) -> Html {
    html! {
        <section class={classes!(paper(), sheet(), class.clone())}>
            <h2>{ title }</h2>
            <Remark of={about} />
            { children.clone() }
        </section>
    }
}

/// The class that lays out a sheet, whatever its colour.
pub fn sheet() -> Classes {
    styled(style)
}

fn style() -> StyleSource {
    css!(
        r#"
        display: grid;
        grid-template-columns: minmax(0, 1fr);
        gap: 8px;
        padding: 12px 16px 14px;
        font-size: 0.9rem;

        & > h2 {
            font-size: 1.2rem;
        }
        @media ${small} {
            padding-inline: 10px;
        }
        "#,
        small = SMALL
    )
}
