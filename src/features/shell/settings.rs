//! The player's options.

use yew::prelude::*;

use super::transfer::Transfer;
use super::{PanelButton, PanelName, Request, SettingChange, use_contents, use_save, use_shell};
use crate::save;
use crate::text::shell as text;
use crate::ui::{Actions, Checkbox, apart};

apart!(SETTINGS in panels, |(): ()| html! { <Options /> });

#[component]
pub fn Settings() -> Html {
    use_contents(SETTINGS.show(()))
}

#[component]
fn Options() -> Html {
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

    fn is_on(self, settings: save::Settings) -> bool {
        match self {
            Self::Sound => settings.sound,
            Self::Warn => settings.warn,
            Self::Shortcuts => settings.shortcuts,
        }
    }

    fn turned(self, on: bool) -> SettingChange {
        match self {
            Self::Sound => SettingChange::Sound(on),
            Self::Warn => SettingChange::Warn(on),
            Self::Shortcuts => SettingChange::Shortcuts(on),
        }
    }
}

#[derive(PartialEq, Properties)]
pub struct SwitchProps {
    pub of: Setting,
}

#[component]
pub fn Switch(&SwitchProps { of: setting }: &SwitchProps) -> Html {
    let (shell, checked) = (use_shell(), setting.is_on(use_save().get()));
    let onchange = move |on| shell.ask(Request::ChangeSetting(setting.turned(on)));
    html! { <Checkbox label={setting.label()} {checked} {onchange} /> }
}
