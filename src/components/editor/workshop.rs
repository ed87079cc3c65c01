//! One draft, being edited or play-tested.

use std::rc::Rc;
use std::sync::Arc;

use yew::prelude::*;

use super::fields::Form;
use super::form::form;
use super::opening::{keep, open_file};
use super::panels::{Shelf, book};
use super::verdict::{headline, verdict};
use crate::address::Address;
use crate::components::answer::use_verdict;
use crate::components::chrome::{
    Frame, Message, PanelName, Share, Shell, dock, file_button, use_place, use_shell, use_shortcuts,
};
use crate::components::game::Play;
use crate::components::markup::{button, control, link, para, when, wrap};
use crate::components::style::{include_css, scoped};
use crate::game_core::level::Draft;
use crate::game_core::{Level, Position};
use crate::platform::storage::save;
use crate::platform::{files, keys, location};
use crate::store::editor::{Edit, Editor};

static CSS: &str = include_css!("workshop.css");

impl Reducible for Editor {
    type Action = Edit;

    fn reduce(self: Rc<Self>, edit: Edit) -> Rc<Self> {
        let mut editor = Rc::unwrap_or_clone(self);
        Editor::reduce(&mut editor, edit);
        Rc::new(editor)
    }
}

/// Give each draft its own `key`. A play-test keeps the key, and so the undo history.
#[derive(PartialEq, Properties)]
pub struct Props {
    pub id: String,
    pub testing: bool,
}

#[component]
pub fn Workshop(Props { id, testing }: &Props) -> Html {
    let shell = use_shell();
    use_place(Some(Address::Draft { id: id.clone(), testing: false }));
    let editor = use_reducer(|| {
        save().open_draft(id);
        Editor::new(save().draft(id).map_or_else(Editor::blank, |saved| saved.level))
    });
    let draft = use_memo(editor.revision, |_| editor.draft.clone());
    let checked = use_memo(editor.revision, |_| draft.check().map(Arc::new));
    let level = checked.as_ref().as_ref().ok();
    let opening = level.cloned().map(Position::opening);
    let solved = use_verdict(opening.clone().filter(|_| !testing));
    let dispatcher = editor.dispatcher();
    let edit = Callback::from(move |edit| dispatcher.dispatch(edit));

    let (kept_id, kept, reply, speaker) =
        (id.clone(), draft.clone(), editor.reply.clone(), shell.clone());
    use_effect_with(editor.revision, move |&revision| {
        if revision > 0 {
            keep(&kept_id, Draft::clone(&kept));
            speaker.say(reply.unwrap_or_default());
        }
    });
    let (keyed, playing) = (edit.clone(), *testing && level.is_some());
    use_shortcuts(Box::new(move |key| {
        match key {
            keys::UNDO if !playing => keyed.emit(Edit::Undo),
            keys::REDO if !playing => keyed.emit(Edit::Redo),
            _ => return false,
        }
        true
    }));

    let here = |testing| Address::Draft { id: id.clone(), testing };
    if let Some(level) = level.filter(|_| playing).cloned() {
        let back = |class| link(class, "Back to the editor", &here(false));
        return html! { <Play {level} slot={None} tools={back("quiet")} onward={back("button small primary")} /> };
    }

    let faults = checked.as_ref().as_ref().err().map_or(&[][..], Vec::as_slice);
    let fields = Form { draft: &draft, faults, edit: &edit };
    let play_test = match level {
        Some(_) => link("button primary", "Play-test", &here(true)),
        None => control(
            "button solid",
            "Play-test",
            shell.on(|shell| shell.say("Mend the marked faults first.".to_owned())),
            false,
        ),
    };
    let controls = vec![
        control("button", "Undo", edit.reform(|_| Edit::Undo), editor.can_undo()),
        control("button", "Redo", edit.reform(|_| Edit::Redo), editor.can_redo()),
    ];
    let tools = html! {
        <>
            { button("quiet", "Your shelf", shell.toggler(PanelName::Shelf)) }
            { button("quiet", "New level", Callback::from(|_| location::go(&Address::Draft { id: super::new_draft_id(), testing: false }))) }
        </>
    };
    let side = vec![
        verdict(faults, opening.as_ref(), solved.as_ref()),
        exports(&shell, id, &draft, level),
    ];
    html! {
        <Frame title="Editor" brief="Make a level. The solver checks it as you go." {tools}>
            { when(shell.is_open(PanelName::Shelf), || html! { <Shelf open={id.clone()} /> }) }
            { when(shell.is_open(PanelName::Book), || book(&fields)) }
            { wrap("div", scoped(CSS), vec![form(&fields, &shell), wrap("div", "aside", side)]) }
            { dock(controls, para(if level.is_some() { "caution calm narrow-only" } else { "caution narrow-only" }, &headline(faults, solved.as_ref())), play_test) }
        </Frame>
    }
}

fn exports(shell: &Shell, id: &str, draft: &Rc<Draft>, level: Option<&Arc<Level>>) -> Html {
    let share = level.cloned().map(|level| {
        // A link that is on show belongs to the level as it was, so an edit clears it.
        let key = crc32fast::hash(level.to_json().as_bytes());
        html! { <Share {key} label="Share link" message={Message::LinkTo(level)} /> }
    });
    let (draft, opener) = (draft.clone(), shell.clone());
    let actions = vec![
        button(
            "button small",
            "Save as a file",
            shell.on(move |shell| shell.say(files::save(&draft.title, &draft.to_json()))),
        ),
        file_button("Open a file", Callback::from(move |file| open_file(file, opener.clone()))),
        html! { <>{ share }</> },
    ];
    let kept = match (save().is_kept(), save().draft(id).is_some()) {
        (false, _) => "This browser is not keeping your draft. Save it as a file.",
        (true, true) => "Kept on your shelf. You can also drop a level file on the page.",
        (true, false) => {
            "Your first edit puts it on your shelf. You can also drop a level file on the page."
        }
    };
    wrap("div", "sheet paper", vec![wrap("div", "actions", actions), para("remark", kept)])
}
