//! A page's title, and the ways to the other pages.

use stylist::{StyleSource, css};
use yew::prelude::*;

use super::menu::menu;
use super::{PanelButton, PanelName, Worded, use_language};
use crate::address::Address;
use crate::text::tr;
use crate::ui::screens::{SMALL, SNUG, UPRIGHT, WIDE};
use crate::ui::{Authored, Glyph, LinkButton, Look, plain, styled};
use crate::view::breadth;

/// A brief of more letters than this cannot share a row with the title and the links.
const LONG_BRIEF: usize = 170;

/// `Frame` describes each.
#[derive(PartialEq, Properties)]
pub struct Props {
    pub title: AttrValue,
    pub caption: AttrValue,
    pub brief: AttrValue,
    pub offer: Html,
    pub handy: Html,
    pub tools: Html,
    pub badge: Option<Html>,
}

#[component]
pub fn Masthead(Props { title, caption, brief, offer, handy, tools, badge }: &Props) -> Html {
    use_language();
    let worded = |part: &Html| html! { <Worded>{ part.clone() }</Worded> };
    let class = classes!(
        styled(style),
        badge.is_some().then_some("compact"),
        (breadth::letters(brief) > LONG_BRIEF).then_some("wordy"),
    );
    let links = html! {
        <>
            <LinkButton label={tr!("shell-levels")} href={Address::Levels.to_string()} look={Look::Quiet} />
            <LinkButton label={tr!("shell-daily")} href={Address::Today.to_string()} look={Look::Quiet} />
        </>
    };
    let overflow = html! {
        if badge.is_some() {
            { links.clone() }
            { handy.clone() }
        }
    };
    html! {
        <>
            <header {class}>
                <hgroup>
                    if !caption.is_empty() {
                        <p>{ plain(caption, "") }</p>
                    }
                    <h1 tabindex="-1"><Authored of={title} /></h1>
                </hgroup>
                <p class="brief"><Authored of={brief} /></p>
                { worded(offer) }
                <div class="handy">{ worded(handy) }</div>
                if let Some(badge) = badge {
                    <div class="badge">{ worded(badge) }</div>
                }
                <nav>
                    { links }
                    <PanelButton opens={PanelName::Menu} label={tr!("shell-menu")}
                        icon={Glyph::MENU} look={Look::Quiet} class="menu" />
                </nav>
            </header>
            { worded(&menu(brief, overflow, tools.clone())) }
        </>
    }
}

fn style() -> StyleSource {
    css!(
        r#"
        display: flex;
        align-items: center;
        min-height: 54px;
        padding: 3px 0;

        hgroup {
            flex: none;
            max-width: 40%;
            margin-right: auto;
        }
        hgroup p {
            display: none;
            color: var(--lamplight);
            font: 700 min(0.7rem, 13px) / 1.1 var(--sans);
        }
        h1 {
            outline: none;
            font-size: 1.55rem;
            line-height: 1.15;
        }
        .brief {
            flex: 1;
            padding: 0 18px;
            color: var(--mist);
            font-size: 0.875rem;
            line-height: 1.15;
        }
        .handy,
        nav,
        .badge {
            display: flex;
            align-items: center;
        }
        .handy {
            flex-wrap: wrap;
        }
        nav {
            --text: var(--lamplight);

            flex: none;
            margin-right: max(-8px, -1 * var(--gutter));
        }
        nav > .menu {
            font-size: 22px;
        }
        @media (forced-colors: active) {
            gap: 4px;

            .handy,
            nav {
                gap: 4px;
            }
        }
        @media ${wide} {
            .badge {
                display: none;
            }
            .brief {
                min-width: 22%;
            }
            &.wordy {
                flex-wrap: wrap;
            }
            &.wordy .brief {
                flex-basis: 100%;
                order: 1;
                padding: 0 0 4px;
            }
        }
        @media ${snug} {
            &:has(.handy > *) {
                flex-wrap: wrap;
            }
            &:has(.handy > *) .brief {
                flex-basis: 100%;
                order: 1;
                padding: 0 0 4px;
            }
        }
        @media ${small} {
            flex-wrap: wrap;
            min-height: 34px;
            padding: 1px 0 1px 2px;

            hgroup {
                flex: 1;
                min-width: 30%;
                max-width: 100%;
                padding-right: 8px;
            }
            h1 {
                font-size: 1.25rem;
            }
            .brief {
                flex-basis: 100%;
                order: 1;
                padding: 0 0 4px;
                font-size: 0.8125rem;
            }
            &.compact {
                flex-wrap: nowrap;
            }
            &:not(.compact) hgroup {
                padding-block: 3px;
            }
            &.compact hgroup p {
                display: block;
            }
            &.compact h1 {
                font-size: min(1.2rem, 4.8vw);
                line-height: 1;
            }
            &.compact p + h1 {
                font-size: min(1.05rem, 3.6vw);
            }
            &.compact .brief,
            &.compact .handy,
            &.compact nav > a {
                display: none;
            }
        }
        @media ${upright} {
            &.compact p + h1 {
                font-size: min(0.9rem, 3.6vw);
            }
            .handy {
                flex-basis: 100%;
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
