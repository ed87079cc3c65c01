//! The status line, and what must be read beside it. It grows until all of them show whole.

use stylist::{StyleSource, css};
use yew::prelude::*;

use super::store::use_store;
use crate::features::shell::{Line, PanelName, StatusLine, use_shell};
use crate::store::shell::{ShellIntent, Speech};
use crate::text::forecast::{self, Mood};
use crate::text::{play as text, readout, reply};
use crate::ui::screens::{SMALL, WIDE};
use crate::ui::{Authored, Button, Look, Text, styled};
use crate::view::controls::Caution;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// A small screen's header has no room for it, so it stands here until the first reply.
    pub brief: AttrValue,
}

#[component]
pub fn Words(Props { brief }: &Props) -> Html {
    let (store, shell) = (use_store(), use_shell());
    let (game, speech) = (store.desk.settled(), use_context::<Speech>().unwrap_or_default());
    let (words, unseen) = (reply::reply(game).into(), reply::aside(game).into());
    let (caution, outlook) = (Caution::of(game), forecast::outlook(&store));
    let trouble = if outlook.mood == Mood::Stuck { outlook.whole() } else { String::new() };
    let is_quiet = game.reply.is_none() && speech.said.is_none() && game.receipts.is_empty();
    let shows_brief = is_quiet && trouble.is_empty() && caution.wilting.is_empty();

    let latest = use_mut_ref(|| store.clone());
    latest.replace(store.clone());
    let read_out =
        use_callback(shell.clone(), move |_, shell| shell.say(readout::position(&latest.borrow())));
    let open_menu =
        use_callback(shell, |_, shell| shell.send(ShellIntent::Toggle(PanelName::Menu)));
    html! {
        <div class={styled(style)}>
            <StatusLine reply={Line { serial: game.reply_serial, words, unseen }} class="status" />
            { " " }
            <Text of={trouble} class="trouble" />
            { " " }
            <Text of={caution.not_started.unwrap_or_default()} class="caution not-started" />
            { " " }
            <Text of={caution.wilting} class="caution" />
            if shows_brief {
                <p class="opening" onclick={open_menu}><Authored of={brief} /></p>
            }
            <Button label={text::READ_OUT} look={Look::Solid} class="read-out" onclick={read_out} />
        </div>
    }
}

/// They run on as one paragraph, which takes fewer lines than one each.
fn style() -> StyleSource {
    css!(
        r#"
        position: relative;
        grid-area: words;
        align-content: center;
        font-size: min(0.875rem, 18px);
        line-height: 1.15;

        .status {
            display: inline;
        }
        .trouble,
        .caution {
            color: var(--ember-pale);
        }
        .opening {
            display: -webkit-box;
            overflow: hidden;
            -webkit-box-orient: vertical;
            -webkit-line-clamp: var(--lines);
            color: var(--mist);
        }
        .read-out {
            position: absolute;
            z-index: var(--above-page);
            bottom: 0;
            left: 0;
            white-space: nowrap;
        }
        .read-out:not(:focus) {
            opacity: 0;
            pointer-events: none;
        }
        @media ${wide} {
            .opening,
            .trouble {
                display: none;
            }
        }
        @media ${small} {
            min-height: calc(var(--lines) * 1.15em);
            padding-inline: 3px;
            font-size: var(--words-type);

            .not-started {
                display: none;
            }
        }
        "#,
        wide = WIDE,
        small = SMALL
    )
}
