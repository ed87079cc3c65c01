//! What the pointer is doing between moves, and the places where it can drop things.

use std::rc::Rc;
use std::sync::Arc;

use yew::prelude::*;

use crate::game_core::plan::Bar;
use crate::game_core::{KindId, Level, Tick, WorkstationId};
use crate::platform::dom::{Bounds, Point};
use crate::store::Edit;

/// How far outside the lanes a job may be dropped and still land in one, in pixels.
const LANE_MARGIN: i32 = 28;

/// The kind of card whose recipes are being looked up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Sought(pub Option<KindId>);

/// What dropping the job in flight would do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Flight(pub Option<Edit>);

/// It never changes, so using it wakes nothing.
#[derive(PartialEq)]
pub struct Stage {
    pub felt: NodeRef,
    pub workstations: Vec<NodeRef>,
    /// The timeline's lanes, from tick 0 to the deadline.
    pub lanes: NodeRef,
    pub deadline: Tick,
    pub sought: UseStateSetter<Sought>,
    pub flight: UseStateSetter<Flight>,
}

impl Stage {
    pub fn workstation_at(&self, point: Point) -> Option<WorkstationId> {
        self.workstations.iter().position(|node| holds(node, point)).map(WorkstationId::at)
    }

    pub fn is_on_felt(&self, point: Point) -> bool {
        holds(&self.felt, point)
    }

    /// Where a job would start if it were held at `point`, this many pixels from its left end.
    pub fn bar_at(&self, point: Point, grip: i32) -> Option<Bar> {
        let Bounds { corner, width, height } = Bounds::of(&self.lanes.cast()?);
        let Point { x, y } = point.minus(corner);
        let (lanes, ticks) = (self.workstations.len() as i32, i32::from(self.deadline));
        let is_near = (-LANE_MARGIN..height + LANE_MARGIN).contains(&y) && width > 0 && height > 0;
        is_near.then(|| Bar {
            workstation: WorkstationId::at((y * lanes / height).clamp(0, lanes - 1) as usize),
            start: (((x - grip) * ticks + width / 2) / width).clamp(0, ticks - 1) as Tick,
        })
    }
}

fn holds(node: &NodeRef, point: Point) -> bool {
    node.cast().is_some_and(|element| Bounds::of(&element).contains(point))
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub level: Arc<Level>,
    pub children: Html,
}

#[component]
pub fn StageProvider(Props { level, children }: &Props) -> Html {
    let (sought, flight) = (use_state_eq(Sought::default), use_state_eq(Flight::default));
    let stage = use_memo((), |()| Stage {
        felt: NodeRef::default(),
        workstations: (0..level.workstations()).map(|_| NodeRef::default()).collect(),
        lanes: NodeRef::default(),
        deadline: level.deadline(),
        sought: sought.setter(),
        flight: flight.setter(),
    });
    html! {
        <ContextProvider<Rc<Stage>> context={stage}>
            <ContextProvider<Sought> context={*sought}>
                <ContextProvider<Flight> context={*flight}>{ children.clone() }</ContextProvider<Flight>>
            </ContextProvider<Sought>>
        </ContextProvider<Rc<Stage>>>
    }
}

#[hook]
pub fn use_stage() -> Rc<Stage> {
    use_context().expect("it is mounted in a session")
}
