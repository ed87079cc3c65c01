//! What dragging a card, or holding it, does.

use web_sys::HtmlElement;
use yew::prelude::*;

use crate::features::play::store::use_sender;
use crate::features::play::surfaces::{Regard, Surfaces, bounds, use_surfaces};
use crate::game_core::{CardId, Location};
use crate::platform::dom::{self, Point};
use crate::store::{Held, Intent};
use crate::ui::{Drag, use_drag};
use crate::view::felt::card::CardFace;

/// A card's `onpointerdown`. The way that it has come is written to its style, with no render.
#[hook]
pub fn use_card_carry(node: NodeRef, card: CardId, face: CardFace) -> Callback<PointerEvent> {
    let (sender, surfaces, grip) = (use_sender(), use_surfaces(), use_mut_ref(Point::default));
    use_drag(Callback::from(move |drag| {
        // From the felt's corner, so that the card stays under the pointer if the page scrolls.
        let on_felt = |at: Point| bounds(&surfaces.felt).map_or(at, |felt| at.minus(felt.corner));
        let displace = |Point { x, y }| {
            let element = node.cast::<HtmlElement>();
            element.iter().for_each(|it| dom::set_pixels(it, &[("--dx", x), ("--dy", y)]));
        };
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
