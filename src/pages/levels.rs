//! `#/levels`: the coast at dusk, with a light for each level.

use yew::prelude::*;

use crate::address::Address;
use crate::campaign::{self, CHAPTERS, Chapter, Entry, FIRST_LIGHT};
use crate::components::chrome::{Frame, dock, use_place, use_shell};
use crate::components::icon::{self, icon};
use crate::components::markup::{link, para, span, spoken_as, text, when, wrap};
use crate::components::style::{flags, include_css, scoped};
use crate::platform::storage::save;
use crate::save::{Best, Slot};

static CSS: &str = include_css!("levels.css");

/// Where the lights are in each chapter's 240 by 340 scene of `coast.svg`.
const LAMPS: [[(u16, u16); 6]; 5] = [
    [(32, 236), (82, 219), (112, 170), (141, 219), (194, 208), (178, 262)],
    [(24, 238), (58, 192), (106, 233), (119, 160), (165, 210), (200, 226)],
    [(47, 240), (86, 258), (116, 220), (142, 252), (178, 248), (215, 246)],
    [(32, 240), (92, 198), (102, 262), (138, 230), (178, 208), (216, 261)],
    [(26, 224), (88, 180), (125, 283), (200, 250), (153, 164), (192, 79)],
];

struct Light {
    entry: &'static Entry,
    best: Option<Best>,
    at_par: bool,
}

impl Light {
    fn new(entry: &'static Entry) -> Self {
        let best = save().progress(&Slot::Campaign(entry.id)).best;
        Self { entry, best, at_par: best.is_some_and(|best| best.tick <= entry.par) }
    }

    fn classes(&self, fixed: &str) -> String {
        flags(fixed, &[("lit", self.best.is_some()), ("bright", self.at_par)])
    }

    fn href(&self) -> String {
        Address::Level(self.entry.id.to_owned()).to_string()
    }
}

#[component]
pub fn LevelsPage() -> Html {
    // Another tab may win a level while this one is open.
    use_shell();
    use_place(Some(Address::Levels));
    let lights: Vec<_> = campaign::entries().map(Light::new).collect();
    let lit = lights.iter().filter(|light| light.best.is_some()).count();
    let bright = lights.iter().filter(|light| light.at_par).count();
    let next = lights.iter().find(|light| light.best.is_none()).map(|light| light.entry);
    let scene = |(index, chapter): (usize, &Chapter)| {
        // First Light stands in the first chapter's scene.
        let own = |light: &&Light| {
            chapter.levels.contains(light.entry) || (index == 0 && *light.entry == FIRST_LIGHT)
        };
        scene(index, chapter, &lights.iter().filter(own).collect::<Vec<_>>(), next)
    };
    html! {
        <Frame title="The Coast" brief={format!("{lit} of {} lights are lit, {bright} at par. Play them in any order.", lights.len())}>
            <div class={flags(scoped(CSS), &[("alight", next.is_none())])}>
                { when(next.is_none(), || ending(bright == lights.len())) }
                { for CHAPTERS.iter().enumerate().map(scene) }
            </div>
            { dock(Vec::new(), Html::default(), Html::default()) }
        </Frame>
    }
}

fn scene(index: usize, chapter: &Chapter, lights: &[&Light], next: Option<&Entry>) -> Html {
    let lamp = |(light, (x, y)): (&&Light, (u16, u16))| {
        html! { <a class={light.classes("lamp")} style={format!("--x:{x};--y:{y}")} href={light.href()} title={light.entry.title} tabindex="-1" /> }
    };
    let row = |light: &&Light| {
        let is_next = next == Some(light.entry);
        let (seen, heard) = match light.best {
            Some(best) => {
                let (par, hint) = (
                    if light.at_par { " at par" } else { "" },
                    if best.hinted { ", with a hint" } else { "" },
                );
                let seen = format!(
                    "{} {}{}",
                    if light.at_par { "par" } else { "tick" },
                    best.tick,
                    if best.hinted { ", hint" } else { "" }
                );
                (seen, format!(", won{par} on tick {}{hint}", best.tick))
            }
            None => (if is_next { "next" } else { "" }.to_owned(), ", not won yet".to_owned()),
        };
        let face = vec![
            wrap("span", "bulb", vec![when(light.at_par, || icon(icon::STAR))]),
            span("level-title", light.entry.title),
            span("best", &seen),
        ];
        html! {
            <li>
                <a class={light.classes(if is_next { "level next" } else { "level" })} href={light.href()}>
                    { spoken_as(&[light.entry.title, &heard].concat(), face) }
                </a>
            </li>
        }
    };
    html! {
        <section class="chapter">
            <div class="scene" style={format!("--scene:{index}")} aria-hidden="true">{ for lights.iter().zip(LAMPS[index]).map(lamp) }</div>
            { text("h2", "", chapter.title) }
            { para("idea", chapter.idea) }
            { wrap("ol", "", lights.iter().map(row).collect()) }
        </section>
    }
}

fn ending(all_at_par: bool) -> Html {
    let story = "From the cottage window to the lighthouse, every light is burning, and the last boat has found its way in. The Gardener, the Tinker and the Child sit on the harbour wall and, for once, let a tick go by with nothing started.";
    let more = if all_at_par {
        "Each was lit at par: it cannot be done better."
    } else {
        "Some could still burn brighter, at par."
    };
    wrap(
        "section",
        "ending",
        vec![
            text("h2", "", "The whole coast is alight"),
            para("", story),
            wrap(
                "div",
                "actions",
                vec![
                    para("", more),
                    link("button small primary", "Play the daily", &Address::Today),
                    link("button small", "Make a level", &Address::Editor),
                ],
            ),
        ],
    )
}
