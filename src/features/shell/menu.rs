//! The menu: a page's whole brief, its tools, and whatever the header has no room for.

use stylist::{StyleSource, css};
use yew::prelude::*;

use super::{Panel, PanelButton, PanelName};
use crate::address::Address;
use crate::text::shell as text;
use crate::ui::screens::SMALL;
use crate::ui::{Authored, LinkButton, Look, styled};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub brief: AttrValue,
    /// What a small screen's header leaves out. It is shown here only then.
    pub overflow: Html,
    pub tools: Html,
}

#[component]
pub fn Menu(Props { brief, overflow, tools }: &Props) -> Html {
    html! {
        <Panel name={PanelName::Menu} title={text::MENU}>
            if !brief.is_empty() {
                <p><Authored of={brief} /></p>
            }
            <div class={styled(style)}>
                <div class="overflow">{ overflow.clone() }</div>
                { tools.clone() }
                <LinkButton label={text::EDITOR} href={Address::Editor.to_string()} look={Look::Quiet} />
                <PanelButton opens={PanelName::Settings} label={text::SETTINGS} look={Look::Quiet} />
            </div>
        </Panel>
    }
}

fn style() -> StyleSource {
    css!(
        r#"
        --quiet-decoration: none;

        display: grid;
        grid-template-columns: 1fr 1fr;
        column-gap: 12px;

        .overflow {
            display: none;
        }
        a[href],
        button[type] {
            justify-content: start;
            min-height: 44px;
            padding: 0;
            border-radius: 0;
            box-shadow: 0 -1px var(--hairline);
            font: 700 1.05rem var(--serif);
            text-align: start;
            white-space: normal;
        }
        @media ${small} {
            .overflow {
                display: contents;
            }
        }
        "#,
        small = SMALL
    )
}
