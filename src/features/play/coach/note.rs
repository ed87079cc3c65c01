//! A slip of paper under the book, which gives way to it.

use stylist::{StyleSource, css};
use yew::prelude::*;

use crate::ui::screens::SMALL;
use crate::ui::{paper, styled};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub name: AttrValue,
    /// With one, it can take the focus.
    #[prop_or_default]
    pub node: Option<NodeRef>,
    pub children: Html,
}

#[component]
pub fn Note(Props { name, node, children }: &Props) -> Html {
    html! {
        <section ref={node.clone().unwrap_or_default()} class={classes!(paper(), styled(style))} aria-label={name}
            tabindex={node.as_ref().map(|_| "-1")}>
            { children.clone() }
        </section>
    }
}

fn style() -> StyleSource {
    css!(
        r#"
        display: flex;
        flex: none;
        flex-wrap: wrap;
        gap: 4px 8px;
        align-items: center;
        padding: 8px 10px;
        border-left: 8px solid var(--sea);
        outline-offset: -3px;
        font-size: 0.875rem;
        line-height: 1.2;

        h2 {
            font-size: 1.15em;
        }
        p {
            flex: 1 1 70%;
        }
        button,
        a {
            min-height: 32px;
        }
        @media ${small} {
            gap: 3px 6px;
            padding: 4px 6px;
            border-left-width: 5px;
            border-radius: 11px;
            font-size: 0.8rem;
            line-height: 1.15;

            p {
                flex-basis: 40%;
            }
            button,
            a {
                min-height: 28px;
                padding: 0 8px;
                font-size: 0.8rem;
            }
        }
        "#,
        small = SMALL
    )
}
