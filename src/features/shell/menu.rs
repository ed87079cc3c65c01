//! The menu: a page's whole brief, its tools, and whatever the header has no room for.

use stylist::{StyleSource, css};
use yew::prelude::*;

use super::{Panel, PanelButton, PanelName};
use crate::address::Address;
use crate::text::tr;
use crate::ui::screens::SMALL;
use crate::ui::{Authored, LinkButton, Look, styled};

/// `overflow` is what a small screen's header leaves out, and is shown only there.
pub fn menu(brief: &AttrValue, overflow: Html, tools: Html) -> Html {
    html! {
        <Panel name={PanelName::Menu} title={tr!("shell-menu")}>
            if !brief.is_empty() {
                <p><Authored of={brief} /></p>
            }
            <div class={styled(style)}>
                <div class="overflow">{ overflow }</div>
                { tools }
                <LinkButton label={tr!("shell-editor")} href={Address::Editor.to_string()} look={Look::Quiet} />
                <PanelButton opens={PanelName::Settings} label={tr!("shell-settings")} look={Look::Quiet} />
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
