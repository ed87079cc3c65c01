//! A message that must not be missed, with what can be done about it.

use stylist::{StyleSource, css};
use yew::prelude::*;

use super::{Actions, Text, paper, styled};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub message: AttrValue,
    pub children: Html,
}

#[component]
pub fn Notice(Props { message, children }: &Props) -> Html {
    html! {
        <div role="alert" class={classes!(paper(), styled(style))}>
            <p><Text of={message} /></p>
            <Actions>{ children.clone() }</Actions>
        </div>
    }
}

fn style() -> StyleSource {
    css!(
        r#"
        display: flex;
        flex-wrap: wrap;
        gap: 6px 16px;
        align-items: center;
        margin: var(--gap) 0;
        padding: 6px 8px 6px 14px;
        border-left: 6px solid var(--brick);
        box-shadow: 0 2px 12px var(--shade);
        font-size: 0.875rem;

        & > p {
            flex: 1 1 240px;
            white-space: pre-line;
        }
        "#
    )
}
