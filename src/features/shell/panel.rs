//! The one open panel, and the buttons that open one.

use yew::prelude::*;

use super::{PanelName, use_language, use_shell};
use crate::store::shell::ShellIntent;
use crate::text::tr;
use crate::ui::{Button, Glyph, Look, Sheet};

#[hook]
pub fn use_is_open(panel: PanelName) -> bool {
    use_context::<Option<PanelName>>().flatten() == Some(panel)
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub name: PanelName,
    pub title: AttrValue,
    #[prop_or_default]
    pub wide: bool,
    /// Mounted only while the panel is open.
    pub children: Html,
}

#[component]
pub fn Panel(Props { name, title, wide, children }: &Props) -> Html {
    let (shell, is_open) = (use_shell(), use_is_open(*name));
    use_language();
    let onclose = move |()| shell.send(ShellIntent::ClosePanel);
    html! {
        if is_open {
            <Sheet {title} close_label={tr!("shell-close")} wide={*wide} {onclose}>{ children.clone() }</Sheet>
        }
    }
}

#[derive(PartialEq, Properties)]
pub struct ButtonProps {
    pub opens: PanelName,
    pub label: AttrValue,
    #[prop_or_default]
    pub look: Look,
    /// Shown in place of the label.
    #[prop_or_default]
    pub icon: Option<Glyph>,
    /// The accessible name, where the label is not the whole of it.
    #[prop_or_default]
    pub name: Option<AttrValue>,
    #[prop_or_default]
    pub class: Classes,
    /// Follows the label.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn PanelButton(props: &ButtonProps) -> Html {
    let &ButtonProps { opens, ref label, look, icon, ref name, ref class, ref children } = props;
    let shell = use_shell();
    let onclick = move |_| shell.send(ShellIntent::Toggle(opens));
    match icon {
        Some(icon) => {
            html! { <Button name={label} {icon} {look} class={class.clone()} {onclick} /> }
        }
        None => html! {
            <Button {label} {look} name={name.clone()} class={class.clone()} {onclick}>{ children.clone() }</Button>
        },
    }
}
