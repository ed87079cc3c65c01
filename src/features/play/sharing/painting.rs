//! Paints the picture of a win on a canvas.

use web_sys::{CanvasRenderingContext2d as Pen, HtmlImageElement};

use crate::direction::runs_right_to_left;
use crate::platform::canvas::{image, token};
use crate::text::sharing::{self as text, Story};
use crate::view::art::Art;
use crate::view::goal::GoalPart;
use crate::view::shore::Shore;
use crate::view::wrapping;

pub const WIDTH: u16 = 1200;
pub const HEIGHT: u16 = 800;
/// Pixels to one unit of the coast's own picture.
const SCALE: f64 = 2.0;
const COAST_HEIGHT: f64 = 340.0 * SCALE;
const MARGIN: f64 = 48.0;
/// The words have the left of the foot, and the cards the right.
const WORDS_WIDTH: f64 = 640.0;
const TITLE_BASELINE: f64 = 664.0;
const CARD: f64 = 132.0;

/// Nothing is painted unless every image arrives.
pub async fn paint(pen: &Pen, story: &Story, shore: Shore, lights: &[GoalPart]) -> Option<()> {
    let coast = image(shore.picture()).await?;
    let mut cards = Vec::new();
    for light in lights {
        let picture = match &light.art {
            Art::Drawn(card) => Some(image(&format!("cards/{}.svg", card.art())).await?),
            Art::Emblem { .. } => None,
        };
        cards.extend(vec![(light, picture); light.wanted]);
    }
    // At par the whole shore answers.
    let lamps = if story.is_at_par() { usize::MAX } else { cards.len() };
    paint_coast(pen, &coast, shore, lamps)?;
    paint_words(pen, story)?;

    let room = f64::from(WIDTH) - WORDS_WIDTH - 2.5 * MARGIN - CARD;
    let gaps = cards.len().saturating_sub(1) as f64;
    let step = (room / gaps.max(1.0)).min(CARD);
    for (order, (light, picture)) in cards.iter().enumerate() {
        let (order, last) = (order as f64, f64::from(WIDTH) - MARGIN - CARD / 2.0);
        pen.translate(last - (gaps - order) * step, 672.0).ok()?;
        pen.rotate((order - gaps / 2.0) * 0.2 / (gaps + 1.0)).ok()?;
        paint_card(pen, light, picture.as_ref())?;
        pen.reset_transform().ok()?;
    }
    Some(())
}

fn paint_coast(pen: &Pen, coast: &HtmlImageElement, shore: Shore, lamps: usize) -> Option<()> {
    let (width, whole) = (f64::from(WIDTH), f64::from(shore.width()) * SCALE);
    let left = (width / 2.0 - f64::from(shore.centre()) * SCALE).max(width - whole).min(0.0);
    let top = -MARGIN;
    pen.set_fill_style_str(&token("--night"));
    pen.fill_rect(0.0, 0.0, width, HEIGHT.into());
    pen.draw_image_with_html_image_element_and_dw_and_dh(coast, left, top, whole, COAST_HEIGHT)
        .ok()?;
    for (x, y) in shore.lamps_from_own().take(lamps) {
        let (x, y, radius) =
            (left + f64::from(x) * SCALE, top + f64::from(y) * SCALE, 22.0 * SCALE);
        let glow = pen.create_radial_gradient(x, y, 0.0, x, y, radius).ok()?;
        for (at, colour) in [(0.12, "--paper-bright"), (0.26, "--lamplight"), (0.42, "--glow")] {
            glow.add_color_stop(at, &token(colour)).ok()?;
        }
        glow.add_color_stop(1.0, &(token("--lamplight") + "00")).ok()?;
        pen.set_fill_style_canvas_gradient(&glow);
        pen.fill_rect(x - radius, y - radius, 2.0 * radius, 2.0 * radius);
    }
    Some(())
}

fn paint_words(pen: &Pen, story: &Story) -> Option<()> {
    let [heading, result, small_print] = text::captions(story);
    let top = paint_title(pen, &story.title)?;
    pen.set_text_align("left");
    for (words, font, colour, baseline) in [
        (&heading, "700 24px", "--lamplight", top - 6.0),
        (&result, "700 42px", "--lamplight", 720.0),
        (&small_print, "italic 26px", "--mist", 762.0),
    ] {
        choose(pen, font, colour);
        pen.fill_text_with_max_width(words, MARGIN, baseline, WORDS_WIDTH).ok()?;
    }
    Some(())
}

/// A longer title has smaller letters and more lines, and grows upwards. Gives where its top is.
fn paint_title(pen: &Pen, title: &str) -> Option<f64> {
    let (mut lines, mut leading) = (Vec::new(), 0.0);
    for (font, height, most) in
        [("700 54px", 54.0, 1), ("700 40px", 46.0, 2), ("700 30px", 36.0, 3)]
    {
        choose(pen, font, "--paper");
        (lines, leading) = (wrap(pen, title, WORDS_WIDTH), height);
        if lines.len() <= most {
            break;
        }
    }
    let top = TITLE_BASELINE - leading * lines.len() as f64;
    paint_shade(pen, top)?;
    pen.set_fill_style_str(&token("--paper"));
    let widest = lines.iter().map(|line| width(pen, line)).fold(0.0, f64::max);
    let (side, x) =
        if runs_right_to_left(title) { ("right", MARGIN + widest) } else { ("left", MARGIN) };
    pen.set_text_align(side);
    let mut baseline = top;
    for line in lines {
        baseline += leading;
        pen.fill_text(&directed(line, title), x, baseline).ok()?;
    }
    Some(top)
}

/// Fades the coast into the night, so that words at this height can be read.
fn paint_shade(pen: &Pen, top: f64) -> Option<()> {
    let (shade, night) = (pen.create_linear_gradient(0.0, top - 80.0, 0.0, top), token("--night"));
    shade.add_color_stop(1.0, &night).ok()?;
    shade.add_color_stop(0.0, &(night + "00")).ok()?;
    pen.set_fill_style_canvas_gradient(&shade);
    pen.fill_rect(0.0, 0.0, WIDTH.into(), HEIGHT.into());
    Some(())
}

fn width(pen: &Pen, words: &str) -> f64 {
    pen.measure_text(words).map_or(0.0, |measure| measure.width())
}

fn wrap<'a>(pen: &Pen, words: &'a str, room: f64) -> Vec<&'a str> {
    wrapping::lines(words, &|line| width(pen, line) <= room)
}

/// A line runs the way of its whole passage, whatever letter it begins with.
fn directed(line: &str, whole: &str) -> String {
    if runs_right_to_left(whole) { format!("\u{202b}{line}\u{202c}") } else { line.to_owned() }
}

/// About the origin.
fn paint_card(pen: &Pen, light: &GoalPart, picture: Option<&HtmlImageElement>) -> Option<()> {
    let (side, left, top) = (CARD - 16.0, 8.0 - CARD / 2.0, -44.0);
    pen.set_fill_style_str(&token("--paper"));
    pen.set_shadow_color(&token("--glow"));
    pen.set_shadow_blur(24.0);
    pen.fill_rect(-CARD / 2.0, top - 36.0, CARD, side + 44.0);
    pen.set_shadow_blur(0.0);
    pen.set_text_align("center");
    choose(pen, "700 22px", "--ink");
    // A name may be narrowed a little, and beyond that is cut short.
    let name = match wrap(pen, &light.name, side * 1.2)[..] {
        [first, _, ..] => format!("{first}…"),
        _ => light.name.clone(),
    };
    pen.fill_text_with_max_width(&directed(&name, &name), 0.0, top - 10.0, side).ok()?;
    if let Art::Emblem { mark, hue } = &light.art {
        pen.set_fill_style_str(&format!("hsl({hue} 55% 86%)"));
        pen.fill_rect(left, top, side, side);
        choose(pen, "700 56px", "--ink");
        return pen.fill_text_with_max_width(mark, 0.0, top + side / 2.0 + 20.0, side).ok();
    }
    pen.draw_image_with_html_image_element_and_dw_and_dh(picture?, left, top, side, side).ok()
}

fn choose(pen: &Pen, font: &str, colour: &str) {
    pen.set_font(&format!("{font} {}", token("--serif")));
    pen.set_fill_style_str(&token(colour));
}
