//! `#/daily` and `#/nightly`, each with or without a date.

use yew::prelude::*;

use super::calendar::Calendar;
use super::dealing::{Dealing, Order, use_deal};
use super::midnight::{use_date, use_today};
use super::onward::Onward;
use super::practice::{DealButton, Practice};
use super::record::Record;
use super::switch::Switch;
use crate::features::play::Play;
use crate::features::shell::{
    EvictionAdvice, Panel, PanelButton, PanelName, Problem, Request, use_language, use_save,
    use_shell,
};
use crate::game_core::daily::Date;
use crate::game_core::nightly::Night;
use crate::save::Series;
use crate::text::{daily as text, nightly, tr};
use crate::ui::{Actions, LinkButton, Look, Remark};
use crate::view::daily::{address, unfinished_before};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub series: Series,
    /// As typed in the address. Without one, it is today.
    #[prop_or_default]
    pub date: Option<AttrValue>,
}

#[component]
pub fn DailyPage(&Props { series, ref date }: &Props) -> Html {
    use_language();
    let (shell, today) = (use_shell(), use_today());
    // An address with a date may be a friend's, so it is not the player's place.
    use_effect_with(date.is_none(), move |&is_own| {
        if is_own {
            shell.ask(Request::KeepPlace(address(series, None)));
        }
    });
    match use_date(series, date.clone(), today) {
        Ok(date) => {
            html! { <Day key={date.to_string()} {series} {date} today={today.unwrap_or(date)} /> }
        }
        Err(error) => {
            html! { <Problem title={text::none(series)} message={text::refused(error)} /> }
        }
    }
}

#[derive(PartialEq, Properties)]
pub struct DayProps {
    pub series: Series,
    pub date: Date,
    pub today: Date,
}

#[component]
fn Day(&DayProps { series, date, today }: &DayProps) -> Html {
    let save = use_save();
    let days = use_memo(save, |save| save.days());
    use_language();
    let Some((level, secret_par)) = use_deal(Some(Order::Dated(series, date))) else {
        return html! { <Dealing {series} /> };
    };
    let other_day = match unfinished_before(series, today, &days) {
        _ if date != today => Some((text::todays(series), address(series, None))),
        Some(day) => Some((tr!("daily-finish", date = day), address(series, Some(day)))),
        None => None,
    };
    let offer = other_day.map(|(label, to)| html! { <LinkButton {label} href={to.to_string()} /> });
    let tabs = html! { <Switch {series} {date} {today} /> };
    let handy = html! {
        <PanelButton opens={PanelName::Calendar} label={tr!("daily-calendar")} look={Look::Quiet} />
    };
    let night = (series == Series::Nightly).then(|| Night::of(date));
    let tools = html! { <DealButton label={tr!("daily-practice")} look={Look::Quiet} {night} /> };
    let postscript = text::streak(days.streak(today)).map(AttrValue::from);
    let onward = html! { <Onward {date} {today} {days} /> };
    let (preface, caption) = match night {
        None => (text::preface(date), tr!("date-caption", date)),
        Some(night) => nightly::heading(night, Some(date)),
    };
    html! {
        <Play {level} slot={series.slot(date)} {secret_par} {preface} {caption}
            {tabs} {offer} {handy} {tools} {postscript} {onward}>
            <Panel name={PanelName::Calendar} title={tr!("daily-calendar")}>
                <CalendarAndRecord {series} {date} {today} />
                <h3>{ tr!("daily-practice") }</h3>
                <Actions><Practice /></Actions>
                <Remark of={tr!("daily-about")} />
            </Panel>
        </Play>
    }
}

/// It reads the days as it opens, since a plain move is no news to the page.
#[component]
fn CalendarAndRecord(&DayProps { series, date, today }: &DayProps) -> Html {
    let save = use_save();
    let days = use_memo(save, |save| save.days());
    html! {
        <>
            <Calendar {series} {date} {today} days={days.clone()} />
            <h3>{ tr!("daily-record") }</h3>
            <Record {today} {days} />
            <EvictionAdvice />
        </>
    }
}
