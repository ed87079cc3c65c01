//! Views and other functions whose code is fetched apart from the first download.

use std::cell::Cell;
use std::pin::Pin;
use std::rc::Rc;

use wasm_bindgen_futures::spawn_local;
use wasm_split_helpers::SplitLoaderError;
use yew::prelude::*;

/// Declares a [`Part`], which gives a view unless another type is named. A release build moves all
/// that only its function reaches into the named module, which several parts may share. A debug
/// build stays whole.
///
/// ```text
/// apart!(DAILY in daily, |date: Option<AttrValue>| html! { <DailyPage {date} /> });
/// apart!(PAR in solver -> Option<Tick>, |level: Level| par_of(&level));
/// ```
macro_rules! apart {
    ($part:ident in $module:ident, $($function:tt)*) => {
        $crate::ui::apart!($part in $module -> yew::Html, $($function)*);
    };
    ($part:ident in $module:ident -> $Output:ty, |$input:tt: $Input:ty| $body:expr) => {
        pub static $part: $crate::ui::Part<$Input, $Output> = {
            use wasm_split_helpers::SplitLoaderError;

            static FETCHED: std::sync::OnceLock<fn($Input) -> $Output> = std::sync::OnceLock::new();

            fn function($input: $Input) -> $Output {
                $body
            }
            #[cfg(not(debug_assertions))]
            #[wasm_split_helpers::wasm_split($module, fallible)]
            fn fetch_function() -> Result<fn($Input) -> $Output, SplitLoaderError> {
                Ok(function)
            }
            async fn fetch() -> Result<(), SplitLoaderError> {
                #[cfg(not(debug_assertions))]
                let function = fetch_function().await?;
                FETCHED.get_or_init(|| function);
                Ok(())
            }
            fn fetched() -> Option<fn($Input) -> $Output> {
                #[cfg(debug_assertions)]
                FETCHED.get_or_init(|| function);
                FETCHED.get().copied()
            }
            $crate::ui::Part {
                code: $crate::ui::Code { name: stringify!($part), fetch: || Box::pin(fetch()) },
                fetched,
            }
        };
    };
}
pub(crate) use apart;

type Function<Input, Output> = fn(Input) -> Output;

pub struct Part<Input, Output> {
    pub code: Code,
    pub fetched: fn() -> Option<Function<Input, Output>>,
}

impl<Input, Output> Part<Input, Output> {
    /// The function, or else the code that it lacks, for [`use_fetch`].
    pub fn get(&self) -> Result<Function<Input, Output>, Code> {
        (self.fetched)().ok_or(self.code)
    }

    /// The function, unless it cannot be had.
    pub async fn fetch(&self) -> Option<Function<Input, Output>> {
        (self.code.fetch)().await.ok().and((self.fetched)())
    }
}

impl<Input> Part<Input, Html> {
    pub fn show(&self, input: Input) -> Result<Html, Code> {
        self.get().map(|view| view(input))
    }
}

type Fetching = Pin<Box<dyn Future<Output = Result<(), SplitLoaderError>>>>;

/// A part's code. It is fetched once, and afresh after a failure.
#[derive(Clone, Copy)]
pub struct Code {
    pub name: &'static str,
    pub fetch: fn() -> Fetching,
}

/// Fetches all the code that is lacking, and renders again as it comes. If any could not be had,
/// this gives the way to try again.
#[hook]
pub fn use_fetch(lacking: &[Code]) -> Option<Callback<MouseEvent>> {
    let (render, retries) = (use_force_update(), use_state(|| 0_u32));
    let names: Vec<_> = lacking.iter().map(|code| code.name).collect();
    let has_failed = use_memo((names, *retries), |_| {
        let has_failed = Rc::new(Cell::new(false));
        for &code in lacking {
            let (has_failed, render) = (has_failed.clone(), render.clone());
            spawn_local(async move {
                if (code.fetch)().await.is_err() {
                    has_failed.set(true);
                }
                render.force_update();
            });
        }
        has_failed
    });
    has_failed.get().then(|| Callback::from(move |_| retries.set(*retries + 1)))
}
