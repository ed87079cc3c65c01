//! A chapter's stretch of coast, with a lamp for each level.

use stylist::{StyleSource, css};
use yew::prelude::*;

use crate::text::levels::title_of;
use crate::ui::screens::SMALL;
use crate::ui::styled;
use crate::view::coast::{Light, address_of};

/// The list beside it has the same links, so the keyboard and screen readers pass it by.
pub fn stretch(lights: &[Light], festivities: Classes) -> Html {
    let shore = lights.first().map(|light| light.shore).unwrap_or_default();
    let lamp = |light: &Light| {
        let (x, y) = light.shore.spot();
        html! {
            <a class={lamp_class(light)} style={format!("--x:{x};--y:{y}")} href={address_of(light.entry).to_string()}
                title={title_of(light.entry)} tabindex="-1"><i /></a>
        }
    };
    let style = format!("--scene:{};background-image:url({})", shore.scene, shore.picture());
    html! {
        <div class={classes!(styled(sheet), "scene", festivities)} {style} aria-hidden="true">
            { for lights.iter().map(lamp) }
        </div>
    }
}

/// How a level stands, for its lamp in any picture and its line in a list.
pub fn lamp_class(light: &Light) -> Classes {
    let states = [
        (light.is_half_played, "kindling"),
        (light.is_lit(), "lit"),
        (light.is_at_par(), "bright"),
        (light.has_star, "starred"),
        (light.is_lesson(), "lesson"),
        (light.shore.is_summit(), "summit"),
        (light.shore.is_last(), "last"),
    ];
    states.into_iter().filter_map(|(holds, class)| holds.then_some(class)).collect()
}

/// The act gives `--scenes`, the number of scenes in its picture.
fn sheet() -> StyleSource {
    css!(
        r#"
        position: relative;
        aspect-ratio: 240 / 340;
        margin-right: -0.5px;
        background-position: calc(var(--scene) * 100% / (var(--scenes) - 1)) 0;
        background-size: calc(var(--scenes) * 100%) 100%;
        forced-color-adjust: none;

        a {
            position: absolute;
            z-index: 1;
            top: calc(var(--y) * 100% / 340);
            left: calc(var(--x) * 100% / 240);
            width: 14%;
            aspect-ratio: 1;
            border-radius: 50%;
            translate: -50% -50%;
        }
        a:hover {
            outline: 2px solid var(--paper);
        }
        a::before {
            position: absolute;
            inset: 0;
            content: "";
            pointer-events: none;
        }
        .kindling::before {
            inset: 25%;
            background: radial-gradient(closest-side, var(--ember) 30%, transparent);
        }
        .lit::before {
            background: radial-gradient(closest-side, var(--lamplight) 22%, var(--glow) 30%, transparent);
        }
        .bright::before {
            inset: -40%;
            background: radial-gradient(closest-side, var(--paper-bright) 14%, var(--lamplight) 20%, var(--glow) 30%, transparent);
        }
        i {
            position: absolute;
            z-index: 1;
            inset: -72% 8% 88%;
            pointer-events: none;
        }
        .starred i {
            background: url("endings/star.svg") center / contain no-repeat;
        }
        .summit.lit i {
            inset: -33% 0 38%;
            background: url("endings/flame.svg") center / contain no-repeat;
        }
        &.lanterns::before {
            position: absolute;
            inset: 0;
            background: url("endings/lanterns.svg") calc(var(--scene) * 100%) 0 / 200% 100%;
            content: "";
        }
        &.beams .last::after {
            position: absolute;
            top: -125%;
            right: 50%;
            width: 1300%;
            height: 350%;
            background: linear-gradient(to left, var(--lamplight-pale), transparent);
            opacity: 0.67;
            clip-path: polygon(0 0, 100% 47%, 100% 53%, 0 100%);
            content: "";
            pointer-events: none;
        }
        @media ${small} {
            overflow: hidden;
            border-radius: 12px;
            box-shadow: 0 0 0 1px var(--hairline);

            a {
                pointer-events: none;
            }
        }
        "#,
        small = SMALL
    )
}
