//! The panel of a level's attempts: its best win, those that were kept, and those set aside.

mod sketch;

use stylist::{StyleSource, css};
use yew::prelude::*;

use super::store::{use_sender, use_store};
use crate::features::shell::{Request, use_save, use_shell};
use crate::platform::{focus, presses};
use crate::save::{Attempt, Slot};
use crate::store::Intent;
use crate::store::shell::ShellIntent;
use crate::text::attempts as text;
use crate::ui::{Actions, Button, Look, Remark, Text, styled};
use crate::view::attempts::{self, Listed, Origin};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub slot: Slot,
}

#[component]
pub fn Attempts(&Props { slot }: &Props) -> Html {
    let (store, sender, shell, save) = (use_store(), use_sender(), use_shell(), use_save());
    let deleted = use_state(|| None::<Attempt>);
    let level = store.position().shared_level();
    let list = use_memo((save.attempts(slot, &level), store.coach.par_tick()), |(saved, par)| {
        attempts::list(&level, saved.clone(), *par)
    });
    let table = store.own().attempt();
    let is_kept = list.iter().any(|it| it.origin == Origin::Kept && it.laid == table);
    let obstacle = match table.is_empty() {
        true => Some(text::NOTHING_TO_KEEP),
        false => is_kept.then_some(text::IS_KEPT),
    };

    let keep = {
        let (shell, attempt) = (shell.clone(), table.clone());
        move |_| {
            if obstacle.is_none() {
                shell.ask(Request::KeepAttempt { slot, attempt: attempt.clone() });
            }
            shell.say(obstacle.unwrap_or(text::IS_KEPT));
        }
    };
    let restore = |attempt: Attempt| {
        let (shell, deleted) = (shell.clone(), deleted.setter());
        move |_| {
            shell.ask(Request::KeepAttempt { slot, attempt: attempt.clone() });
            shell.say(text::RESTORED);
            deleted.set(None);
        }
    };
    let row = |listed: &Listed| {
        let Listed { origin, title, summary, chart, attempt, laid } = listed;
        let open = {
            let (shell, sender, attempt) = (shell.clone(), sender.clone(), attempt.clone());
            move |_| {
                shell.send(ShellIntent::ClosePanel);
                sender.send(Intent::Open(attempt.clone()));
            }
        };
        let delete = {
            let (shell, deleted, attempt) = (shell.clone(), deleted.setter(), attempt.clone());
            move |_| {
                shell.ask(Request::DeleteAttempt { slot, attempt: attempt.clone() });
                shell.say(text::DELETED);
                deleted.set(Some(attempt.clone()));
            }
        };
        html! {
            <li key={title.as_str()}>
                <button type="button" class="open" aria-label={text::open(title, summary)} onclick={open}>
                    <span class="words">
                        <b><Text of={title.clone()} /></b>
                        <Text of={summary.clone()} />
                        if *laid == table {
                            <i>{ text::ON_THE_TABLE }</i>
                        }
                    </span>
                    { sketch::sketch(chart) }
                </button>
                if *origin != Origin::Best {
                    <Button label={text::DELETE} name={text::delete(title)} look={Look::Quiet}
                        class={classes!("delete", presses::SINGLE)} onclick={delete} />
                }
            </li>
        }
    };
    html! {
        <div class={styled(style)}>
            <Actions class="keeping">
                <Button label={text::KEEP} look={if obstacle.is_none() { Look::Primary } else { Look::Plain }}
                    unavailable={obstacle.is_some()} onclick={keep} />
                <Text of={obstacle.unwrap_or(text::ABOUT_KEEPING)} />
            </Actions>
            <ul>{ for list.iter().map(row) }</ul>
            if let Some(attempt) = (*deleted).clone() {
                <Actions>
                    <Text of={text::DELETED} />
                    <Button label={text::RESTORE} class={classes!(focus::FALLBACK, presses::SINGLE)} onclick={restore(attempt)} />
                </Actions>
            }
            <Remark of={if list.is_empty() { text::NONE_YET } else { text::ABOUT_OPENING }} />
            if list.iter().any(|it| it.origin == Origin::Aside) {
                <Remark of={text::ABOUT_ASIDE} />
            }
        </div>
    }
}

fn style() -> StyleSource {
    css!(
        r#"
        display: grid;
        grid-template-columns: minmax(0, 1fr);
        gap: 10px;

        .keeping {
            flex-wrap: nowrap;
        }
        ul {
            display: grid;
            grid-template-columns: minmax(0, 1fr);
            gap: 10px;
        }
        ul:empty {
            display: none;
        }
        li {
            position: relative;
        }
        .open {
            display: grid;
            gap: 6px;
            width: 100%;
            padding: 8px;
            border: 1px solid var(--paper-edge);
            border-radius: 10px;
            background: var(--paper-bright);
            color: var(--ink);
            font: inherit;
            text-align: left;
            cursor: pointer;
        }
        .open:hover {
            border-color: var(--wood-deep);
        }
        .words {
            display: flex;
            flex-wrap: wrap;
            gap: 0 8px;
            align-items: baseline;
            padding-right: 4em;
        }
        .words b {
            font-family: var(--serif);
        }
        .words i {
            color: var(--leaf);
        }
        li > .delete {
            position: absolute;
            top: 2px;
            right: 2px;
        }
        "#
    )
}
