//! What dragging a card, or holding it, does.

use yew::prelude::*;

use crate::features::play::carry::{Carried, Carry, use_carry};
use crate::features::play::stage::{Sought, Stage, use_stage};
use crate::features::play::store::use_sender;
use crate::game_core::{Action, Location};
use crate::platform::dom::Point;
use crate::platform::motion;
use crate::store::Intent;
use crate::view::card::CardFace;

#[hook]
pub fn use_card_carry(node: NodeRef, face: CardFace) -> Carried {
    let (sender, stage) = (use_sender(), use_stage());
    use_carry(
        node.clone(),
        !face.can_move,
        Callback::from(move |carry| match carry {
            Carry::Held => stage.sought.set(Sought(Some(face.kind))),
            // The game's refusal says why it would not come.
            Carry::Dropped(_) if !face.can_move => sender.send(Intent::Send(face.pile[0])),
            Carry::Dropped(grip) => match drop_action(&face, &stage, grip.pointer) {
                Some(action) => {
                    stage.sought.set(Sought(None));
                    sender.send(action);
                }
                None => node.cast().into_iter().for_each(|card| motion::slide(&card, grip.way)),
            },
            Carry::Over(_) | Carry::Cancelled => {}
        }),
    )
}

fn drop_action(face: &CardFace, stage: &Stage, point: Point) -> Option<Action> {
    match (stage.workstation_at(point), face.location) {
        (Some(to), Location::Workstation(from)) if to == from => None,
        (Some(to), _) => Some(Action::place(&face.pile[..1], to)),
        (None, Location::Workstation(_)) if stage.is_on_felt(point) => {
            Some(Action::take(&face.pile[..1]))
        }
        (None, _) => None,
    }
}
