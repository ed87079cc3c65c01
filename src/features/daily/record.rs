//! The player's record over all dailies and nightlies, in figures and two small charts.

use std::rc::Rc;

use stylist::{StyleSource, css};
use yew::prelude::*;

use crate::features::shell::{Request, use_shell};
use crate::game_core::daily::{Date, Dealer, SPARE_TICKS};
use crate::save::{Days, Slot};
use crate::text::{daily as text, nightly, tr};
use crate::ui::{Text, styled, use_answer};
use crate::view::daily::{Tally, lacking_par};

/// Each batch is followed by a reading of the whole record.
const PARS_A_BATCH: usize = 30;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub today: Date,
    pub days: Rc<Days>,
}

#[component]
pub fn Record(&Props { today, days: ref record }: &Props) -> Html {
    use_missing_pars(record);
    let Tally { days, nights, percent_at_par } = Tally::of(record);
    html! {
        <div class={styled(style)}>
            <dl>
                for (name, figure) in text::figures(record, today, percent_at_par) {
                    <div><dt>{ name }</dt><dd><Text of={figure} /></dd></div>
                }
            </dl>
            <div class="charts">
                { chart(tr!("daily-margins-name"), text::margins(), days) }
                { chart(tr!("nightly-nights"), nightly::by_tries(), nights) }
            </div>
        </div>
    }
}

/// Its best row is the first, and its last is of those that fell short.
fn chart(name: String, rows: [String; 4], counts: [usize; 4]) -> Option<Html> {
    let longest = counts.into_iter().max().filter(|&most| most > 0)?;
    Some(html! {
        <table style={format!("--longest:{longest}")}>
            <caption>{ name }</caption>
            for (name, days) in rows.into_iter().zip(counts) {
                <tr>
                    <th scope="row">{ name }</th>
                    <td style={format!("--days:{days}")}><Text of={days.to_string()} /></td>
                </tr>
            }
        </table>
    })
}

/// A win may have been saved without its par. Dealing that day again finds it, once.
#[hook]
fn use_missing_pars(record: &Days) {
    let shell = use_shell();
    let dates: Vec<_> = lacking_par(record).take(PARS_A_BATCH).collect();
    let pars = use_answer(Some(dates), |dates| {
        let mut dealers: Vec<_> = dates.iter().map(|&date| (date, Dealer::daily(date))).collect();
        let mut pars = Vec::new();
        move || {
            let Some((date, dealer)) = dealers.last_mut() else { return Some(pars.clone()) };
            pars.push((*date, dealer.advance()?.deadline() - SPARE_TICKS));
            dealers.pop();
            None
        }
    });
    use_effect_with(pars, move |pars| {
        for &(date, par) in pars.iter().flatten() {
            shell.ask(Request::Won { slot: Slot::Daily(date), par });
        }
    });
}

fn style() -> StyleSource {
    css!(
        r#"
        font-size: 0.75rem;

        dl {
            display: grid;
            grid-template-columns: repeat(4, 1fr);
            gap: 4px;
            text-align: center;
        }
        dl > div {
            display: flex;
            flex-direction: column-reverse;
            justify-content: start;
        }
        dd {
            font: 700 1.5rem / 1.1 var(--serif);
        }
        .charts {
            display: flex;
            gap: 10px;
        }
        caption {
            font-weight: 700;
            text-align: left;
        }
        table {
            flex: 1;
            margin-top: 8px;
            border-spacing: 0 3px;
        }
        th {
            width: 1%;
            padding-right: 8px;
            font-weight: 400;
            text-align: right;
            white-space: nowrap;
        }
        td::before {
            display: inline-block;
            width: calc(2px + (100% - 3em) * var(--days) / var(--longest));
            height: 14px;
            margin-right: 6px;
            border-radius: 0 4px 4px 0;
            background: var(--wood);
            vertical-align: middle;
            content: "";
        }
        tr:first-of-type td::before {
            background: var(--lamplight);
            box-shadow: inset 0 0 0 1px var(--gold);
        }
        tr:last-child td::before {
            background: var(--slate);
        }
        @media (forced-colors: active) {
            tr:nth-child(n) td::before {
                background: CanvasText;
                box-shadow: none;
                forced-color-adjust: none;
            }
        }
        "#
    )
}
