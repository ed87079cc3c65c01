//! Views whose code is fetched apart from the first download.

use std::cell::Cell;
use std::pin::Pin;
use std::rc::Rc;
use std::sync::OnceLock;

use wasm_bindgen_futures::spawn_local;
use wasm_split_helpers::SplitLoaderError;
use yew::prelude::*;

/// Declares a [`Part`]. A release build moves all that only its view reaches into the named
/// module, which several parts may share. A debug build stays whole.
///
/// ```text
/// apart!(DAILY in daily, |date: Option<AttrValue>| html! { <DailyPage {date} /> });
/// ```
macro_rules! apart {
    ($part:ident in $module:ident, |$input:tt: $Input:ty| $view:expr) => {
        pub static $part: $crate::ui::Part<$Input> = {
            use wasm_split_helpers::SplitLoaderError;

            fn view($input: $Input) -> yew::Html {
                $view
            }
            #[cfg(not(debug_assertions))]
            #[wasm_split_helpers::wasm_split($module, fallible)]
            fn fetch_view() -> Result<fn($Input) -> yew::Html, SplitLoaderError> {
                Ok(view)
            }
            async fn fetch() -> Result<(), SplitLoaderError> {
                #[cfg(not(debug_assertions))]
                let view = fetch_view().await?;
                $part.view.get_or_init(|| view);
                Ok(())
            }
            $crate::ui::Part {
                code: $crate::ui::Code { name: stringify!($part), fetch: || Box::pin(fetch()) },
                view: std::sync::OnceLock::new(),
            }
        };
    };
}
pub(crate) use apart;

pub struct Part<Input> {
    pub code: Code,
    pub view: OnceLock<fn(Input) -> Html>,
}

impl<Input> Part<Input> {
    /// The view, or else the code that it lacks, for [`use_fetch`].
    pub fn show(&self, input: Input) -> Result<Html, Code> {
        self.view.get().map(|view| view(input)).ok_or(self.code)
    }
}

type Fetching = Pin<Box<dyn Future<Output = Result<(), SplitLoaderError>>>>;

/// A part's code. It is fetched once, and afresh after a failure.
#[derive(Clone, Copy)]
pub struct Code {
    pub name: &'static str,
    pub fetch: fn() -> Fetching,
}

/// Fetches the code that is lacking, and renders again when it has come. If it could not be had,
/// this gives the way to try again.
#[hook]
pub fn use_fetch(lacking: Option<Code>) -> Option<Callback<MouseEvent>> {
    let (render, retries) = (use_force_update(), use_state(|| 0_u32));
    let has_failed = use_memo((lacking.map(|code| code.name), *retries), |_| {
        let has_failed = Rc::new(Cell::new(false));
        if let Some(code) = lacking {
            let has_failed = has_failed.clone();
            spawn_local(async move {
                has_failed.set((code.fetch)().await.is_err());
                render.force_update();
            });
        }
        has_failed
    });
    has_failed.get().then(|| Callback::from(move |_| retries.set(*retries + 1)))
}
