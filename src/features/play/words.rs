//! The status line, and what must be read beside it. It grows until all of them show whole.

use stylist::{StyleSource, css};
use yew::prelude::*;

use super::store::{Store, use_hub, use_view};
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

#[derive(PartialEq)]
struct Told {
    reply: Line,
    /// Why a job is stuck or late.
    trouble: String,
    caution: Caution,
    is_untouched: bool,
}

impl Told {
    fn of(store: &Store) -> Self {
        let (game, outlook) = (store.desk.settled(), forecast::outlook(store));
        let (words, unseen) = (reply::reply(game).into(), reply::aside(game).into());
        Self {
            reply: Line { serial: game.reply_serial, words, unseen },
            trouble: if outlook.mood == Mood::Stuck { outlook.whole() } else { String::new() },
            caution: Caution::of(game),
            is_untouched: game.reply.is_none() && game.receipts.is_empty(),
        }
    }
}

#[component]
pub fn Words(Props { brief }: &Props) -> Html {
    let (told, shell, speech) =
        (use_view(Told::of), use_shell(), use_context::<Speech>().unwrap_or_default());
    let Told { reply, trouble, caution, is_untouched } = &*told;
    let shows_brief =
        *is_untouched && speech.said.is_none() && trouble.is_empty() && caution.wilting.is_empty();
    let hub = use_hub();
    let read_out = use_callback((shell.clone(), hub), |_, (shell, hub)| {
        shell.say(readout::position(&hub.latest()))
    });
    let open_menu =
        use_callback(shell, |_, shell| shell.send(ShellIntent::Toggle(PanelName::Menu)));
    html! {
        <div class={styled(style)}>
            <StatusLine reply={reply.clone()} class="status" />
            { " " }
            <Text of={trouble.clone()} class="trouble" />
            { " " }
            <Text of={caution.not_started.clone().unwrap_or_default()} class="caution not-started" />
            { " " }
            <Text of={caution.wilting.clone()} class="caution" />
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
        text-wrap: pretty;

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
