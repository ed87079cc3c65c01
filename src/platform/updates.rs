//! The service worker: offline play, and the offer of a new version.

use std::rc::Rc;

use gloo::events::EventListener;
use gloo::utils::{document, window};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{
    ServiceWorker, ServiceWorkerContainer, ServiceWorkerRegistration, ServiceWorkerState,
};

use super::{dom, location};

/// A new version that is wholly downloaded.
#[derive(Clone, PartialEq)]
pub struct Update(ServiceWorker);

impl Update {
    pub fn accept(&self) {
        if self.0.state() == ServiceWorkerState::Installed {
            // It takes over every tab, and each then reloads.
            EventListener::once(&self.0, "statechange", |_| location::reload()).forget();
            let _ = self.0.post_message(&"take over".into());
        } else {
            location::reload();
        }
    }
}

/// Registers the worker that a release build names, and calls back whenever an update is ready.
///
/// When another tab accepts an update this one reloads too, if `may_reload` agrees.
pub fn watch(offer: impl Fn(Update) + 'static, may_reload: impl Fn() -> bool + 'static) {
    let script =
        dom::find("meta[name=service-worker]").and_then(|meta| meta.get_attribute("content"));
    let navigator = window().navigator();
    if let Some(script) = script.filter(|_| dom::has(&navigator, "serviceWorker")) {
        follow_other_tabs(&navigator.service_worker(), may_reload);
        // Without a worker the game still plays, only not offline.
        spawn_local(async move {
            drop(register(navigator.service_worker(), &script, Rc::new(offer)).await)
        });
    }
}

async fn register(
    workers: ServiceWorkerContainer,
    script: &str,
    offer: Rc<dyn Fn(Update)>,
) -> Result<(), JsValue> {
    let registration: ServiceWorkerRegistration =
        JsFuture::from(workers.register(script)).await?.dyn_into()?;

    let offer_waiting = {
        let registration = registration.clone();
        Rc::new(move || {
            // With none active this is the first visit, and the worker is no news.
            if let Some(worker) = registration.waiting().filter(|_| registration.active().is_some())
            {
                offer(Update(worker));
            }
        })
    };
    offer_waiting();
    let watch_installing = {
        let registration = registration.clone();
        move || {
            if let Some(worker) = registration.installing() {
                let offer_waiting = offer_waiting.clone();
                EventListener::new(&worker, "statechange", move |_| offer_waiting()).forget();
            }
        }
    };
    watch_installing();
    EventListener::new(&registration, "updatefound", move |_| watch_installing()).forget();

    // Fragments never reload the page, so a tab that stays open must ask for itself.
    EventListener::new(&document(), "visibilitychange", move |_| {
        if let Some(Ok(check)) = (!document().hidden()).then(|| registration.update()) {
            spawn_local(async move { drop(JsFuture::from(check).await) });
        }
    })
    .forget();
    Ok(())
}

fn follow_other_tabs(workers: &ServiceWorkerContainer, may_reload: impl Fn() -> bool + 'static) {
    let mut was_controlled = workers.controller().is_some();
    EventListener::new(workers, "controllerchange", move |_| {
        if std::mem::replace(&mut was_controlled, true) && may_reload() {
            location::reload();
        }
    })
    .forget();
}
