//! Putting a card in its place, and what dragging or holding it does.

use web_sys::Element;
use yew::prelude::*;

use crate::features::play::store::use_sender;
use crate::features::play::surfaces::{Regard, Surfaces, bounds, use_surfaces};
use crate::game_core::{CardId, Location};
use crate::platform::dom::Point;
use crate::store::{Held, Intent};
use crate::ui::{Drag, use_drag};
use crate::view::felt::card::CardFace;
use crate::view::felt::layout::Pose;
use crate::view::felt::spread::Laid;

/// `--above-cards`, which is more cards than a level can have.
const OVER_ALL_CARDS: usize = 5000;

/// The styles of a card's two elements.
///
/// The button is at its place at once, so a press never waits for a card or hits one in passing.
/// Its face undoes that jump with `translate` and `scale`, and glides there with `transform`.
pub struct Posed {
    pub button: String,
    pub face: String,
}

impl Posed {
    pub fn new(card: CardId, pose: Pose, entrance: Option<Pose>) -> Self {
        // In whole numbers, since printing a fraction takes a good deal of code.
        let parts = |Pose { x, y, scale }| (x as i32, y as i32, ((scale * 100.0) as i32).max(1));
        let transform = |(x, y, size)| format!("translate({x}px,{y}px) scale({size}%)");
        let (place, (x, y, size)) = (transform(parts(pose)), parts(pose));
        let undone = format!(
            "translate:calc({}px/{size}) calc({}px/{size});scale:calc(100/{size})",
            -100 * x,
            -100 * y
        );
        let entrance = entrance.map(|pose| format!(";--entrance:{}", transform(parts(pose))));
        Self {
            button: format!("transform:{place};z-index:{}", OVER_ALL_CARDS - 1 - card.index()),
            face: format!("transform:{place};{undone}{}", entrance.unwrap_or_default()),
        }
    }

    fn apply(&self, button: &Element) {
        let _ = button.set_attribute("style", &self.button);
        button.last_element_child().map(|face| face.set_attribute("style", &self.face));
    }
}

/// A card's `onpointerdown`. Where it is carried to is written to its style, with no render.
#[hook]
pub fn use_card_carry(
    node: NodeRef,
    laid: &Laid,
    face: Option<CardFace>,
) -> Callback<PointerEvent> {
    let &Laid { card, pose, entrance, .. } = laid;
    let (sender, surfaces, grip) = (use_sender(), use_surfaces(), use_mut_ref(Point::default));
    use_drag(Callback::from(move |drag| {
        // From the felt's corner, so that the card stays under the pointer if the page scrolls.
        let on_felt = |at: Point| bounds(&surfaces.felt).map_or(at, |felt| at.minus(felt.corner));
        let displace = |Point { x, y }| {
            let pose = Pose { x: pose.x + x as f32, y: pose.y + y as f32, ..pose };
            node.cast().iter().for_each(|it| Posed::new(card, pose, entrance).apply(it));
        };
        let Some(face) = face else { return };
        match drag {
            Drag::Held => surfaces.regard.set(Regard::Card(face.kind)),
            // The game's refusal says why it would not come.
            Drag::Dropped { .. } if !face.can_move => sender.send(Intent::Send(card)),
            Drag::Lifted { .. } | Drag::Moved { .. } if !face.can_move => {}
            Drag::Lifted { from } => {
                grip.replace(on_felt(from));
                surfaces.regard.set(Regard::Nothing);
                sender.send(Intent::Grab(Held::Card(card)));
            }
            Drag::Moved { at } => displace(on_felt(at).minus(*grip.borrow())),
            Drag::Dropped { at } => {
                let intent = drop_intent(card, face.location, &surfaces, at);
                displace(Point::default());
                sender.send(Intent::LetGo(intent.map(Box::new)));
            }
            Drag::Cancelled => {
                displace(Point::default());
                sender.send(Intent::LetGo(None));
            }
        }
    }))
}

fn drop_intent(card: CardId, from: Location, surfaces: &Surfaces, at: Point) -> Option<Intent> {
    match (surfaces.workstation_at(at), from) {
        (Some(to), Location::Workstation(from)) if to == from => None,
        (Some(to), _) => Some(Intent::Put(card, Some(to))),
        (None, Location::Workstation(_)) if bounds(&surfaces.felt)?.contains(at) => {
            Some(Intent::Put(card, None))
        }
        (None, _) => None,
    }
}
