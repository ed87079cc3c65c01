//! Whether a draft is a good puzzle, in plain words.

use stylist::{StyleSource, css};
use yew::prelude::*;

use super::editing::use_editing;
use crate::game_core::daily::SPARE_TICKS;
use crate::game_core::judge::{Judge, glance};
use crate::game_core::level::limits;
use crate::game_core::solve::{self, Verdict};
use crate::game_core::{Position, RecipeId, Tick};
use crate::store::editor::Edit;
use crate::text::judgement::{self as text, Finding};
use crate::text::tr;
use crate::ui::{Actions, Button, Glyph, Icon, Remark, Text, Unseen, styled, use_answer};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub opening: Position,
    pub par: Tick,
    pub pinned: Option<RecipeId>,
}

#[component]
pub fn Findings(Props { opening, par, pinned }: &Props) -> Html {
    let judgement = use_answer(Some(opening.clone()), |opening| {
        let mut judge = Judge::new(opening, *par);
        move || judge.advance()
    });
    let Some(judgement) = judgement else {
        return html! { <Remark of={tr!("judgement-judging")} /> };
    };
    let item = |Finding { is_good, words }| {
        let (class, glyph, prefix) = match is_good {
            Some(true) => ("good", Glyph::CHECK, tr!("judgement-good")),
            Some(false) => ("weak", Glyph::CROSS, tr!("judgement-weak")),
            None => ("open", Glyph::DASH, String::new()),
        };
        html! { <li><Icon {glyph} {class} /><Unseen of={prefix} /><Text of={words} /></li> }
    };
    html! {
        <>
            <ul class={styled(style)}>{ for text::findings(opening.level(), &judgement, *pinned).into_iter().map(item) }</ul>
            if let Some(tick) = text::better_deadline(opening.level(), &judgement) {
                <SetDeadline {tick} />
            }
        </>
    }
}

#[derive(PartialEq, Properties)]
pub struct LaterProps {
    pub opening: Position,
}

/// For a level that cannot be won: the deadline that would mend it, if one is quickly found.
#[component]
pub fn LaterWin(LaterProps { opening }: &LaterProps) -> Html {
    let verdict = use_answer(Some(opening.clone()), |opening| {
        let mut search = glance(opening.level(), Tick::MAX);
        move || search.advance(solve::SLICE)
    });
    html! {
        if let Some(Verdict::Solved(schedule)) = verdict {
            <p><Text of={tr!("judgement-later-win", tick = schedule.par())} /></p>
            <SetDeadline tick={(schedule.par() + SPARE_TICKS).min(limits::TICKS as Tick)} />
        }
    }
}

#[derive(PartialEq, Properties)]
struct DeadlineProps {
    tick: Tick,
}

#[component]
fn SetDeadline(&DeadlineProps { tick }: &DeadlineProps) -> Html {
    let onclick = use_editing().on(Edit::SetDeadline(tick));
    html! { <Actions><Button label={tr!("judgement-set-deadline", tick)} {onclick} /></Actions> }
}

fn style() -> StyleSource {
    css!(
        r#"
        display: grid;
        gap: 5px;
        font-size: 0.875rem;
        line-height: 1.25;

        li {
            position: relative;
            display: flex;
            gap: 8px;
        }
        svg {
            margin-top: 0.15em;
        }
        .good {
            color: var(--sage);
        }
        .weak {
            color: var(--ember);
        }
        @media (forced-colors: active) {
            li svg[class] {
                color: CanvasText;
            }
        }
        "#
    )
}
