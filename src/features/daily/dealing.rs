//! Makes a level between frames, and shows that it is on its way.

use std::sync::Arc;

use stylist::{StyleSource, css};
use yew::prelude::*;

use crate::features::shell::{Waiting, use_language};
use crate::game_core::daily::{self, Date};
use crate::game_core::nightly::{self, Night};
use crate::game_core::{Level, Tick};
use crate::save::Series;
use crate::text::{daily as text, tr};
use crate::ui::{styled, use_answer};

#[derive(Clone, Copy, PartialEq)]
pub enum Order {
    Dated(Series, Date),
    /// With its seed.
    PracticeNight(Night, u32),
}

/// A level and, if that is to be kept secret, its par.
type Dealt = (Arc<Level>, Option<Tick>);

#[hook]
pub fn use_deal(order: Option<Order>) -> Option<Dealt> {
    use_answer(order, |&order| -> Box<dyn FnMut() -> Option<Dealt>> {
        let mut dealer = match order {
            Order::Dated(Series::Daily, date) => {
                let mut dealer = daily::Dealer::daily(date);
                return Box::new(move || Some((dealer.advance()?.into(), None)));
            }
            Order::Dated(Series::Nightly, date) => nightly::Dealer::nightly(date),
            Order::PracticeNight(night, seed) => nightly::Dealer::practice(night, seed),
        };
        Box::new(move || dealer.advance().map(|deal| (deal.level.into(), Some(deal.par))))
    })
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub series: Series,
}

/// Any draw may be the last, so the cards go round and promise no end.
#[component]
pub fn Dealing(&Props { series }: &Props) -> Html {
    use_language();
    html! {
        <Waiting title={text::name(series)} message={tr!("daily-dealing")} may_be_brief=true>
            <div class={styled(style)} role="progressbar" aria-label={tr!("daily-dealing")}>
                for order in 0..5 {
                    <span style={format!("--order:{order}")} />
                }
            </div>
        </Waiting>
    }
}

fn style() -> StyleSource {
    css!(
        r#"
        display: flex;
        gap: 8px;

        span {
            width: 34px;
            height: 46px;
            border: 2px solid var(--gold);
            border-radius: 6px;
            background: var(--lamplight);
            opacity: 0.35;
            animation: dealing 1.5s calc(var(--order) * 150ms) ease-in-out infinite;
        }
        @keyframes dealing {
            20% {
                opacity: 1;
                translate: 0 -6px;
            }
            40% {
                opacity: 0.35;
                translate: 0;
            }
        }
        "#
    )
}
