//! A page's title, and the ways to the other pages.

use stylist::{StyleSource, css};
use yew::prelude::*;

use super::{Panel, PanelButton, PanelName};
use crate::address::Address;
use crate::text::shell as text;
use crate::ui::screens::{SMALL, SNUG, UPRIGHT, WIDE};
use crate::ui::{Authored, Glyph, LinkButton, Look, styled};

/// A brief of more letters than this cannot share a row with the title and the links.
const LONG_BRIEF: usize = 170;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub title: AttrValue,
    pub brief: AttrValue,
    pub tools: Html,
    pub badge: Option<Html>,
}

#[component]
pub fn Masthead(Props { title, brief, tools, badge }: &Props) -> Html {
    let class = classes!(
        styled(style),
        badge.is_some().then_some("compact"),
        (brief.chars().count() > LONG_BRIEF).then_some("wordy"),
    );
    let menu = styled(menu);
    let links = html! {
        <>
            <LinkButton label={text::LEVELS} href={Address::Levels.to_string()} look={Look::Quiet} />
            <LinkButton label={text::DAILY} href={Address::Today.to_string()} look={Look::Quiet} />
            <LinkButton label={text::EDITOR} href={Address::Editor.to_string()} look={Look::Quiet} />
        </>
    };
    html! {
        <>
            <header {class}>
                <div class="titles">
                    <p class="brand">{ text::GAME }</p>
                    <h1 tabindex="-1"><Authored of={title} /></h1>
                </div>
                <p class="brief"><Authored of={brief} /></p>
                <div class="tools">{ tools.clone() }</div>
                <nav>
                    { links.clone() }
                    <PanelButton opens={PanelName::Settings} label={text::SETTINGS}
                        icon={Glyph::SLIDERS} look={Look::Quiet} />
                </nav>
                if let Some(badge) = badge {
                    <div class="badge">
                        { badge.clone() }
                        <PanelButton opens={PanelName::Menu} label={text::MENU}
                            icon={Glyph::MENU} look={Look::Quiet} class="menu" />
                    </div>
                }
            </header>
            <Panel name={PanelName::Menu} title={text::MENU}>
                <p><Authored of={brief} /></p>
                <div class={menu}>
                    { links }
                    { tools.clone() }
                    <PanelButton opens={PanelName::Settings} label={text::SETTINGS} look={Look::Quiet} />
                </div>
            </Panel>
        </>
    }
}

fn style() -> StyleSource {
    css!(
        r#"
        display: flex;
        gap: 0 8px;
        align-items: center;
        min-height: 54px;
        padding: 3px 0;

        .titles {
            flex: none;
            max-width: 40%;
        }
        .brand {
            color: var(--lamplight);
            font-size: 0.625rem;
            font-weight: 700;
            letter-spacing: 0.16em;
            line-height: 1;
            text-transform: uppercase;
        }
        h1 {
            outline: none;
            font-size: 1.55rem;
            line-height: 1.15;
        }
        .brief {
            flex: 1;
            padding: 0 10px;
            color: var(--mist);
            font-size: 0.875rem;
            line-height: 1.15;
        }
        .tools,
        nav,
        .badge {
            display: flex;
            flex-wrap: wrap;
            align-items: center;
        }
        nav {
            --text: var(--lamplight);

            margin-right: max(-8px, -1 * var(--gutter));
        }
        @media ${wide} {
            .badge {
                display: none;
            }
            .brief {
                min-width: 22%;
            }
            nav {
                flex: none;
            }
            &.wordy {
                flex-wrap: wrap;
            }
            &.wordy .tools {
                margin-left: auto;
            }
            &.wordy .brief {
                flex-basis: 100%;
                order: 1;
                padding: 0 0 4px;
            }
        }
        @media ${snug} {
            &:has(.tools > :nth-child(3)) {
                flex-wrap: wrap;
                justify-content: space-between;
            }
            &:has(.tools > :nth-child(3)) .brief {
                flex-basis: 100%;
                order: 1;
                padding: 0 0 4px;
            }
        }
        @media ${small} {
            flex-wrap: wrap;
            justify-content: space-between;
            min-height: 34px;
            padding: 1px 0 1px 2px;

            .titles {
                max-width: 100%;
            }
            h1 {
                font-size: 1.25rem;
            }
            .brand {
                display: none;
            }
            .brief {
                flex-basis: 100%;
                order: 1;
                padding: 0 0 4px;
                font-size: 0.8125rem;
            }
            .tools {
                margin-left: auto;
            }
            &.compact {
                flex-wrap: nowrap;
            }
            &.compact .titles {
                flex: 1;
                min-width: 30%;
            }
            &.compact h1 {
                font-size: min(1.2rem, 4.8vw);
                line-height: 1;
            }
            &.compact .brief,
            &.compact .tools,
            &.compact nav {
                display: none;
            }
            .badge {
                flex-wrap: nowrap;
            }
            .menu {
                --text: var(--lamplight);

                margin-right: -4px;
                font-size: 22px;
            }
        }
        @media ${upright} {
            .tools {
                order: 2;
                margin-left: -8px;
            }
        }
        "#,
        wide = WIDE,
        snug = SNUG,
        small = SMALL,
        upright = UPRIGHT
    )
}

fn menu() -> StyleSource {
    css!(
        r#"
        --quiet-decoration: none;

        display: grid;
        grid-template-columns: 1fr 1fr;
        column-gap: 12px;

        & > a,
        & > button {
            justify-content: start;
            min-height: 44px;
            padding: 0;
            border-radius: 0;
            box-shadow: 0 -1px var(--hairline);
            font: 700 1.05rem var(--serif);
            white-space: normal;
        }
        "#
    )
}
