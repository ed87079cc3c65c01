//! The panel of a level's attempts: its best win, those that were kept, and those set aside.

mod sketch;

use stylist::{StyleSource, css};
use yew::prelude::*;

use super::store::{use_sender, use_store};
use crate::features::shell::{Request, use_save, use_shell};
use crate::save::{self, Slot};
use crate::store::Intent;
use crate::store::shell::ShellIntent;
use crate::text::{attempts as text, tr};
use crate::ui::{Actions, Button, Look, Remark, Text, plain, styled, unseen};
use crate::view::attempts::{self, Listed, Origin};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub slot: Slot,
}

#[component]
pub fn Attempts(&Props { slot }: &Props) -> Html {
    let (store, sender, shell, save) = (use_store(), use_sender(), use_shell(), use_save());
    let (level, saved) =
        (store.position().shared_level(), save.attempts(slot, store.own().level()));
    // A deleted one keeps its row and its number for as long as the panel is open.
    let seen = use_mut_ref(save::Attempts::default);
    seen.borrow_mut().catch_up(saved.clone());
    let list = use_memo((seen.borrow().clone(), store.own().par), |(seen, par)| {
        attempts::list(&level, seen.clone(), *par)
    });
    // The panel speaks of the player's own table, so that must be the one in view.
    use_memo((), |()| store.desk.is_watching().then(|| sender.send(Intent::StopWatching)));
    let table = store.own().attempt();
    let is_kept = list.iter().any(|it| saved.kept.contains(&it.attempt) && it.laid == table);
    let obstacle = match table.is_empty() {
        true => Some(tr!("attempts-nothing-to-keep")),
        false => is_kept.then(|| text::is_kept(save.is_kept())),
    };

    let keep = {
        let (shell, save, attempt, obstacle) =
            (shell.clone(), save.clone(), table.clone(), obstacle.clone());
        move |_| {
            if obstacle.is_none() {
                shell.ask(Request::KeepAttempt { slot, attempt: attempt.clone() });
            }
            shell.say(obstacle.clone().unwrap_or_else(|| text::is_kept(save.is_kept())));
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
        let is_deleted = *origin != Origin::Best && !saved.has(attempt);
        let delete_or_restore = {
            let (shell, attempt) = (shell.clone(), attempt.clone());
            move |_| {
                let attempt = attempt.clone();
                let (request, words) = match is_deleted {
                    true => (Request::KeepAttempt { slot, attempt }, tr!("attempts-restored")),
                    false => (Request::DeleteAttempt { slot, attempt }, tr!("attempts-deleted")),
                };
                shell.ask(request);
                shell.say(words);
            }
        };
        let (label, name) = match is_deleted {
            true => (tr!("attempts-restore"), tr!("attempts-restore-one", title)),
            false => (tr!("attempts-delete"), tr!("attempts-delete-one", title)),
        };
        html! {
            <li key={title.as_str()}>
                if is_deleted {
                    <p>{ plain(&tr!("attempts-is-deleted", title), "") }</p>
                } else {
                    <button type="button" class="open" onclick={open}>
                        <span class="words">
                            { unseen(&tr!("attempts-open")) }
                            <b>{ plain(&tr!("attempts-heading", title), "") }</b>
                            { plain(summary, "") }
                            if *laid == table {
                                <i>{ tr!("attempts-on-the-table") }</i>
                            }
                        </span>
                        { sketch::sketch(chart) }
                    </button>
                }
                if *origin != Origin::Best {
                    <Button {label} {name} look={Look::Quiet} class="delete" onclick={delete_or_restore} />
                }
            </li>
        }
    };
    html! {
        <div class={styled(style)}>
            <Actions class="keeping">
                <Button label={tr!("attempts-keep")} look={if obstacle.is_none() { Look::Primary } else { Look::Plain }}
                    unavailable={obstacle.is_some()} onclick={keep} />
                <Text of={obstacle.clone().unwrap_or_else(|| tr!("attempts-about-keeping"))} />
            </Actions>
            <ul>{ for list.iter().map(row) }</ul>
            <Remark of={if list.is_empty() { tr!("attempts-none-yet") } else { tr!("attempts-about-opening") }} />
            if list.iter().any(|it| it.origin == Origin::Aside) {
                <Remark of={tr!("attempts-about-aside")} />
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
        li > p {
            padding: 8px;
            border: 1px dashed var(--paper-edge);
            border-radius: 10px;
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
