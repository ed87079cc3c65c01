//! Suggest a twist: the button, how the search stands, and the twists on offer.

use stylist::{StyleSource, css};
use yew::prelude::*;

use super::editing::use_editing;
use super::twisting::{Progress, Searching, Twisting};
use crate::features::shell::use_aloud;
use crate::game_core::judge::Twist;
use crate::platform::focus;
use crate::store::editor::Edit;
use crate::text::{judgement as text, tr};
use crate::ui::{Actions, Button, Look, Remark, Text, styled};

#[derive(PartialEq, Properties)]
pub struct Props {
    /// The page holds it, since a new language builds the finder afresh.
    pub twisting: Twisting,
    pub is_pinned: bool,
}

#[component]
pub fn TwistFinder(&Props { ref twisting, is_pinned }: &Props) -> Html {
    let (editing, node) = (use_editing(), use_node_ref());
    let Progress { searching, begun, ref found } = twisting.progress;
    let ended = matches!(searching, Searching::Stopped | Searching::Over).then_some(begun);
    let before = use_mut_ref(|| ended).replace(ended);
    use_effect_with(ended, {
        let node = node.clone();
        move |&ended| {
            if ended.is_some() && ended != before {
                node.cast().filter(focus::is_attending).iter().for_each(focus::reveal);
            }
        }
    });
    let report = match searching {
        Searching::NotYet => String::new(),
        Searching::Now => tr!("judgement-searching"),
        ended => text::twists_found(found.len(), ended == Searching::Stopped, is_pinned),
    };
    use_aloud(report.clone(), begun);

    let label = match searching {
        Searching::Now => tr!("judgement-stop"),
        _ => tr!("judgement-suggest"),
    };
    let onclick = twisting.toggle.reform(|_| ());
    let offer = |(twist, number): (Twist, usize)| {
        let (change, result) = (text::twist(&twist), text::twist_result(&twist));
        html! {
            <li>
                <div><p><Text of={change.clone()} /></p><Remark of={result} /></div>
                <Button label={tr!("judgement-use-twist", number)} description={change} look={Look::Solid}
                    onclick={editing.on(Edit::Twist(twist.draft.into()))} />
            </li>
        }
    };
    html! {
        <div ref={node} class={styled(style)}>
            <Actions><Button {label} look={Look::Solid} class={focus::FALLBACK} {onclick} /><Remark of={report} /></Actions>
            <ul>{ for found.iter().cloned().zip(1..).map(offer) }</ul>
        </div>
    }
}

fn style() -> StyleSource {
    css!(
        r#"
        padding-top: 4px;
        scroll-margin-bottom: 12px;

        li {
            display: grid;
            grid-template-columns: minmax(0, 1fr) auto;
            gap: 10px;
            align-items: center;
            margin-top: 8px;
            padding-top: 8px;
            border-top: 1px solid var(--hairline);
            font-size: 0.875rem;
        }
        "#
    )
}
