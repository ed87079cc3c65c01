//! The pale surface that books, notes and panels are made of, and small print.

use stylist::{StyleSource, css};
use yew::prelude::*;

use super::{Text, styled};

/// The class that makes an element paper, and recolours the controls on it.
pub fn paper() -> Classes {
    styled(style)
}

fn style() -> StyleSource {
    css!(
        r#"
        --text: var(--ink);
        --mist: var(--heather);
        --hairline: var(--shade-faint);
        --ring: var(--ink);
        --control: var(--paper-bright);
        --control-edge: var(--paper-rule);
        --quiet-decoration: underline;

        color-scheme: only light;

        :where(&) {
            border: 1px solid transparent;
            border-radius: var(--corner);
            background: var(--paper);
            color: var(--text);
        }
        "#
    )
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub of: AttrValue,
}

/// A paragraph of small print, or nothing if there are no words.
#[component]
pub fn Remark(Props { of }: &Props) -> Html {
    let class = styled(|| css!("color: var(--mist); font-size: 0.8125rem;"));
    html! {
        if !of.is_empty() {
            <p {class}><Text {of} /></p>
        }
    }
}
