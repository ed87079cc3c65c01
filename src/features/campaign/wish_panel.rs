//! The three wishes of a level, over the plan that they are to beat.

use std::rc::Rc;

use stylist::{StyleSource, css};
use yew::prelude::*;

use crate::address::Address;
use crate::campaign::Entry;
use crate::features::play::{Picture, Timeline};
use crate::features::shell::{Panel, PanelName, use_contents, use_save, use_shell};
use crate::game_core::judge::Wish;
use crate::platform::location;
use crate::store::shell::ShellIntent;
use crate::text::{levels, sentences, tr, wishes as text};
use crate::ui::screens::{SIDEWAYS, SMALL};
use crate::ui::{Actions, Glyph, Icon, LinkButton, apart, plain, styled};
use crate::view::coast::address_of;
use crate::view::timeline::chart::Chart;
use crate::view::wishes::{Choice, choices, has_star, par_run};

#[derive(Clone, Copy, PartialEq, Properties)]
pub struct Props {
    pub entry: &'static Entry,
    /// The wish that the table is under.
    pub chosen: Option<usize>,
}

pub fn wish_panel(entry: &'static Entry, chosen: Option<usize>) -> Html {
    html! { <Panel name={PanelName::Wishes} title={tr!("wishes-make")} wide=true><Wishes {entry} {chosen} /></Panel> }
}

apart!(WISHES in coast, |props: Props| html! { <Choices ..props /> });

#[component]
fn Wishes(&props: &Props) -> Html {
    use_contents(WISHES.show(props))
}

#[component]
fn Choices(&Props { entry, chosen }: &Props) -> Html {
    let (save, shell) = (use_save(), use_shell());
    let chart = Rc::new(Chart::of_run(&par_run(entry, &save), Some(entry.par)));
    let how = if has_star(entry, &save) { levels::wish_of(entry.id) } else { tr!("wishes-how") };
    let button = |(index, choice): (usize, Choice)| {
        let (shell, is_chosen) = (shell.clone(), chosen == Some(index));
        let onclick = Callback::from(move |_| match is_chosen {
            true => shell.send(ShellIntent::ClosePanel),
            false => location::replace(&Address::UnderWish(entry.id.to_owned(), index)),
        });
        choice_button(choice, is_chosen, onclick)
    };
    html! {
        <>
            <p><b>{ plain(&tr!("wishes-invitation", par = entry.par), "") }</b>{ tr!("sentence-gap") }{ plain(&how, "") }</p>
            <div class={styled(style)}>{ for choices(entry, &save).into_iter().enumerate().map(button) }</div>
            <h3>{ tr!("wishes-par-plan") }</h3>
            <Timeline {chart} />
            if chosen.is_some() {
                <Actions><LinkButton label={tr!("wishes-leave")} href={address_of(entry).to_string()} /></Actions>
            }
        </>
    }
}

fn choice_button(choice: Choice, is_chosen: bool, onclick: Callback<MouseEvent>) -> Html {
    let Choice { wish, name, detail, art, is_granted } = choice;
    let state =
        is_granted.then(|| tr!("wishes-granted")).or(is_chosen.then(|| tr!("wishes-chosen")));
    let glyph = match wish {
        Wish::Another(_) | Wish::Ready(_) | Wish::Workstation => Glyph::PLUS,
        Wish::Quicker(_) => Glyph::LEFT,
        Wish::Longer(_) | Wish::Shorter(_) => Glyph::HOURGLASS,
    };
    html! {
        <button type="button" {onclick} aria-label={text::label(wish)} aria-current={is_chosen.then_some("true")}
            aria-description={sentences([Some(detail.clone()), state.clone()])}>
            <span class="emblem">
                if let Some(art) = art {
                    <Picture {art} />
                } else {
                    <span class="picture board" />
                }
                <Icon {glyph} />
            </span>
            { plain(&name, "name") }
            { plain(&detail, "detail") }
            if let Some(state) = state {
                <span class="state">
                    if is_granted {
                        <Icon glyph={Glyph::STAR} />
                    }
                    { plain(&state, "") }
                </span>
            }
        </button>
    }
}

/// Each is a patch of night sky, since a star is what it may bring.
fn style() -> StyleSource {
    css!(
        r#"
        display: grid;
        grid-template-columns: repeat(3, minmax(0, 1fr));
        gap: 10px;
        margin-top: 4px;

        button {
            position: relative;
            display: grid;
            gap: 3px;
            place-content: start center;
            justify-items: center;
            padding: 18px 8px 14px;
            border: 2px solid transparent;
            border-radius: var(--corner);
            background: linear-gradient(var(--night), var(--twilight)) border-box;
            color: var(--paper);
            cursor: pointer;
        }
        button[aria-current] {
            box-shadow: 0 0 0 3px var(--gold);
        }
        .emblem {
            position: relative;
            margin-bottom: 5px;
        }
        .picture {
            display: block;
            width: 72px;
            height: 72px;
            border-radius: 50%;
            box-shadow: 0 0 0 2px var(--lamplight-pale), 0 0 18px var(--shade);
        }
        .board {
            background:
                linear-gradient(var(--wood-deep), var(--wood-deep)) 28% 50% / 24% 34% no-repeat,
                linear-gradient(var(--wood-deep), var(--wood-deep)) 72% 50% / 24% 34% no-repeat,
                linear-gradient(var(--wood-pale), var(--wood)) 50% / 100% 56% no-repeat,
                var(--felt);
        }
        .emblem > svg {
            position: absolute;
            right: -5px;
            bottom: -3px;
            padding: 4px;
            border-radius: 50%;
            background: var(--lamplight-pale);
            color: var(--ink);
            font-size: 24px;
        }
        .name {
            font: 700 1.05rem / 1.1 var(--serif);
        }
        .name::first-letter {
            text-transform: uppercase;
        }
        .detail {
            color: var(--paper-edge);
            font-size: 0.8125rem;
            line-height: 1.15;
            text-wrap: balance;
        }
        .state {
            position: absolute;
            top: -10px;
            right: 10px;
            display: flex;
            gap: 3px;
            align-items: center;
            padding: 1px 8px;
            border-radius: 1em;
            background: var(--lamplight);
            color: var(--ink);
            font-size: 0.75rem;
            font-weight: 700;
        }
        .state svg {
            fill: currentcolor;
        }
        @media (hover: hover) {
            button:hover .picture {
                box-shadow: 0 0 0 2px var(--lamplight-pale), 0 0 22px var(--glow);
            }
        }
        @media ${small} {
            grid-template-columns: minmax(0, 1fr);

            button {
                grid-template-columns: auto minmax(0, 1fr);
                gap: 1px 16px;
                justify-items: start;
                padding: 7px 10px;
                text-align: start;
            }
            .emblem {
                grid-row: span 2;
                align-self: center;
                margin: 0;
            }
            .picture {
                width: 46px;
                height: 46px;
            }
            .emblem > svg {
                padding: 3px;
                font-size: 19px;
            }
            .name {
                align-self: end;
            }
            .state {
                top: -7px;
            }
        }
        @media ${sideways} {
            grid-template-columns: repeat(3, minmax(0, 1fr));

            button {
                column-gap: 12px;
                align-content: center;
            }
            .name {
                font-size: 0.95rem;
            }
            .state {
                top: -12px;
            }
        }
        "#,
        small = SMALL,
        sideways = SIDEWAYS
    )
}
