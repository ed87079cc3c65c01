//! The status line, and what must be read beside it. It grows until all of them show whole.

use stylist::{StyleSource, css};
use yew::prelude::*;

use super::controls::Control;
use super::store::{Store, use_hub, use_view};
use crate::features::shell::{Line, PanelName, StatusLine, use_shell};
use crate::store::shell::{ShellIntent, Speech};
use crate::store::{Intent, Lesson, Reply};
use crate::text::forecast::{self, Mood};
use crate::text::{guidance, nightly, readout, reply, tr};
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
    /// The terms of a secret par, which take the brief's place.
    terms: Option<String>,
    is_hinting: bool,
    /// A newcomer's pointer.
    pointer: Option<String>,
    /// The reply is routine, and gives its room to a pointer or a hint.
    is_overshadowed: bool,
}

impl Told {
    fn of(store: &Store) -> Self {
        let (game, outlook) = (store.desk.settled(), forecast::outlook(store));
        let (words, unseen) = (reply::reply(game).into(), reply::aside(game).into());
        let trouble = if outlook.mood == Mood::Stuck { outlook.whole() } else { String::new() };
        let caution = if store.desk.is_watching() { Caution::default() } else { Caution::of(game) };
        // A pointer takes the room of a routine reply, and gives way to any other words.
        let is_routine = matches!(game.reply, None | Some(Reply::Job(_) | Reply::Moment));
        let has_room =
            is_routine && game.selected.is_none() && game.hint.is_none() && trouble.is_empty();
        let lesson = game.lesson.filter(|&it| it == Lesson::Pointers && has_room);
        let pointer = lesson
            .map(|it| guidance::guidance(game, it))
            .filter(|it| !it.is_empty() && caution.wilting.is_empty());
        let is_untouched = game.reply.is_none() && game.receipts.is_empty();
        let tries = game.unfinished_tries().filter(|_| is_untouched);
        Self {
            is_overshadowed: pointer.is_some() || game.hint.is_some() && game.selected.is_some(),
            is_hinting: game.hint.is_some(),
            reply: Line { serial: game.reply_serial, words, unseen },
            pointer,
            trouble,
            caution,
            terms: tries.map(|tries| nightly::opening(game.level(), tries)),
            is_untouched,
        }
    }
}

#[component]
pub fn Words(Props { brief }: &Props) -> Html {
    let (told, shell, speech) =
        (use_view(Told::of), use_shell(), use_context::<Speech>().unwrap_or_default());
    let Told { reply, trouble, caution, is_untouched, terms, pointer, is_overshadowed, is_hinting } =
        &*told;
    let is_clear = trouble.is_empty() && caution.wilting.is_empty() && pointer.is_none();
    let shows_brief = *is_untouched && speech.said.is_none() && is_clear;
    let status =
        classes!("status", (*is_overshadowed && speech.said.is_none()).then_some("overshadowed"));
    let hub = use_hub();
    let read_out = use_callback((shell.clone(), hub), |_, (shell, hub)| {
        shell.say(readout::position(&hub.latest()))
    });
    let whole = if terms.is_some() { PanelName::Tries } else { PanelName::Menu };
    let open_whole =
        use_callback((shell, whole), |_, (shell, whole)| shell.send(ShellIntent::Toggle(*whole)));
    html! {
        <div class={classes!(styled(style), is_hinting.then_some("beside-hint"))}>
            if let Some(pointer) = pointer.clone().filter(|_| speech.said.is_none()) {
                <p class="guidance">
                    <Text of={pointer} />
                    <Control label={tr!("guidance-dismiss")} intent={Intent::DismissPointers} />
                </p>
            }
            <StatusLine reply={reply.clone()} class={status} />
            { " " }
            <Text of={trouble.clone()} class="trouble" />
            { " " }
            <Text of={caution.not_started.clone().unwrap_or_default()} class="caution not-started" />
            { " " }
            <Text of={caution.wilting.clone()} class="caution" />
            if shows_brief {
                <p class={classes!("opening", terms.is_some().then_some("terms"))} onclick={open_whole}>
                    <Authored of={terms.clone().map_or_else(|| brief.clone(), AttrValue::from)} />
                </p>
            }
            <Button label={tr!("play-read-out")} look={Look::Solid} class="read-out" onclick={read_out} />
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
        .overshadowed {
            position: absolute;
            overflow: hidden;
            width: 1px;
            height: 1px;
        }
        .guidance {
            --text: var(--ink);
            --control: var(--paper-bright);

            display: flex;
            gap: 6px;
            align-items: center;
            justify-content: space-between;
            padding: 0.4em 0.4em 0.4em 0.7em;
            border-radius: 8px;
            background: var(--sea-pale);
            color: var(--ink);
        }
        .guidance > button {
            flex: none;
            min-height: var(--target);
            padding: 0 6px;
            font-size: 1em;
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
            .opening:not(.terms),
            .trouble {
                display: none;
            }
        }
        @media ${small} {
            min-height: calc(var(--lines) * 1.15em);
            padding-inline: 3px;
            font-size: var(--words-type);

            &.beside-hint {
                min-height: 0;
            }
            .not-started {
                display: none;
            }
            .guidance {
                margin-inline: -3px;
                padding: 1px 2px 1px 6px;
                font-size: 0.96em;
                line-height: 1.08;
            }
        }
        "#,
        wide = WIDE,
        small = SMALL
    )
}
