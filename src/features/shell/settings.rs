//! The player's options.

use yew::prelude::*;

use super::transfer::Transfer;
use super::{PanelButton, PanelName, use_save};
use crate::save;
use crate::text::shell as text;
use crate::ui::{Actions, Checkbox};

#[component]
pub fn Settings() -> Html {
    html! {
        <>
            <Switch of={Setting::Sound} />
            <Switch of={Setting::Warn} />
            <Switch of={Setting::Shortcuts} />
            <Actions><PanelButton opens={PanelName::Shortcuts} label={text::LIST_SHORTCUTS} /></Actions>
            <Transfer />
        </>
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Setting {
    Sound,
    Warn,
    Shortcuts,
}

impl Setting {
    fn label(self) -> &'static str {
        match self {
            Self::Sound => text::SOUND,
            Self::Warn => text::WARN,
            Self::Shortcuts => text::SHORTCUTS,
        }
    }

    fn value(self, settings: &mut save::Settings) -> &mut bool {
        match self {
            Self::Sound => &mut settings.sound,
            Self::Warn => &mut settings.warn,
            Self::Shortcuts => &mut settings.shortcuts,
        }
    }
}

#[derive(PartialEq, Properties)]
pub struct SwitchProps {
    pub of: Setting,
}

#[component]
pub fn Switch(&SwitchProps { of: setting }: &SwitchProps) -> Html {
    let save = use_save();
    let checked = *setting.value(&mut save.settings());
    let onchange = move |on| save.change_settings(|settings| *setting.value(settings) = on);
    html! { <Checkbox label={setting.label()} {checked} {onchange} /> }
}
