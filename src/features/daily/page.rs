//! `#/daily` and `#/daily/YYYY-MM-DD`.

use std::sync::Arc;

use stylist::css;
use yew::prelude::*;

use super::calendar::Calendar;
use super::midnight::{use_date, use_today};
use super::practice::{DealButton, Practice};
use super::record::Record;
use crate::address::Address;
use crate::features::play::Play;
use crate::features::shell::{
    EvictionAdvice, Panel, PanelButton, PanelName, Problem, Request, Waiting, use_save, use_shell,
};
use crate::game_core::daily::{Date, Dealer};
use crate::save::Slot;
use crate::text::{daily as text, shell};
use crate::ui::{Actions, LinkButton, Look, Remark, Text, styled, use_answer};
use crate::view::daily::unfinished_before;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// As typed in the address. Without one, it is today.
    #[prop_or_default]
    pub date: Option<AttrValue>,
}

#[component]
pub fn DailyPage(Props { date }: &Props) -> Html {
    let (shell, today) = (use_shell(), use_today());
    // An address with a date may be a friend's, so it is not the player's place.
    use_effect_with(date.is_none(), move |&is_own| {
        if is_own {
            shell.ask(Request::KeepPlace(Address::Today));
        }
    });
    match use_date(date.clone(), today) {
        Ok(date) => html! { <Day key={date.to_string()} {date} today={today.unwrap_or(date)} /> },
        Err(error) => html! { <Problem title={text::NO_DAILY} message={error.to_string()} /> },
    }
}

#[derive(PartialEq, Properties)]
struct DayProps {
    date: Date,
    today: Date,
}

#[component]
fn Day(&DayProps { date, today }: &DayProps) -> Html {
    let save = use_save();
    let days = use_memo(save, |save| save.days());
    let level = use_answer(Some(date), |&date| {
        let mut dealer = Dealer::daily(date);
        move || dealer.advance().map(Arc::new)
    });
    let Some(level) = level else {
        return html! { <Waiting title={shell::DAILY} message={text::DEALING} /> };
    };
    let other_day = match unfinished_before(today, &days) {
        _ if date != today => Some((text::TODAYS.to_owned(), Address::Today)),
        Some(day) => Some((text::finish(day), Address::Daily(day.to_string()))),
        None => None,
    };
    let offer = other_day.map(|(label, to)| html! { <LinkButton {label} href={to.to_string()} /> });
    let handy = html! {
        <PanelButton opens={PanelName::Calendar} label={text::CALENDAR} look={Look::Quiet} />
    };
    let tools = html! { <DealButton label={text::PRACTICE} look={Look::Quiet} /> };
    let streak = text::streak(days.streak(today));
    let onward = html! {
        <>
            <Practice />
            if let Some(streak) = streak {
                <Text of={streak} class={styled(|| css!("align-self: center;"))} />
            }
        </>
    };
    html! {
        <Play {level} slot={Slot::Daily(date)} preface={text::preface(date)} caption={text::caption(date)}
            {offer} {handy} {tools} {onward}>
            <Panel name={PanelName::Calendar} title={text::CALENDAR}>
                <CalendarAndRecord {date} {today} />
                <h3>{ text::PRACTICE }</h3>
                <Actions><Practice /></Actions>
                <Remark of={text::ABOUT} />
            </Panel>
        </Play>
    }
}

/// It reads the days as it opens, since a plain move is no news to the page.
#[component]
fn CalendarAndRecord(&DayProps { date, today }: &DayProps) -> Html {
    let save = use_save();
    let days = use_memo(save, |save| save.days());
    html! {
        <>
            <Calendar {date} {today} days={days.clone()} />
            <h3>{ text::RECORD }</h3>
            <Record {today} {days} />
            <EvictionAdvice />
        </>
    }
}
