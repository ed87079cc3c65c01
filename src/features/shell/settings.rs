//! The player's options.

use yew::prelude::*;

use super::language::LanguagePicker;
use super::transfer::Transfer;
use super::{
    PanelButton, PanelName, Request, SettingChange, Worded, use_contents, use_language, use_save,
    use_shell,
};
use crate::save;
use crate::text::tr;
use crate::ui::{Actions, Checkbox, apart};

apart!(SETTINGS in panels, |(): ()| html! { <Options /> });

#[component]
pub fn Settings() -> Html {
    use_contents(SETTINGS.show(()))
}

#[component]
fn Options() -> Html {
    use_language();
    html! {
        <>
            <LanguagePicker />
            <Worded>
                <Switch of={Setting::Sound} />
                <Switch of={Setting::Warn} />
                <Switch of={Setting::Shortcuts} />
                <Actions><PanelButton opens={PanelName::Shortcuts} label={tr!("shell-list-shortcuts")} /></Actions>
            </Worded>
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
    fn label(self) -> String {
        match self {
            Self::Sound => tr!("shell-sound"),
            Self::Warn => tr!("shell-warn"),
            Self::Shortcuts => tr!("shell-shortcuts"),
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
