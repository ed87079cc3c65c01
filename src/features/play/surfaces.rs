//! The parts of the page that a drag or a key must find, and what the pointer is resting on.

use std::cell::Cell;
use std::rc::Rc;
use std::sync::Arc;

use web_sys::Element;
use yew::prelude::*;

use crate::game_core::plan::Bar;
use crate::game_core::{KindId, Level, RecipeId, Tick, WorkstationId};
use crate::platform::dom::{self, Bounds, Point};

/// How far outside the lanes a job may be dropped and still land in one, in pixels.
const LANE_MARGIN: i32 = 40;
/// A drag this near the edge of a long timeline scrolls it, by so much a frame.
const EDGE: i32 = 28;
const EDGE_SPEED: i32 = 7;

/// What is being looked up, by hover, focus or a long press.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Regard {
    #[default]
    Nothing,
    Card(KindId),
    /// A recipe's +.
    Plus(RecipeId),
}

impl Regard {
    pub fn card(self) -> Option<KindId> {
        if let Self::Card(kind) = self { Some(kind) } else { None }
    }
}

/// It never changes, so using it wakes nothing.
pub struct Surfaces {
    pub level: Arc<Level>,
    /// What the cards are placed on.
    pub felt: NodeRef,
    /// The region of the loose cards.
    pub table: NodeRef,
    pub workstations: Vec<NodeRef>,
    /// The timeline's lanes, from tick 0 to the deadline, and what scrolls them.
    pub lanes: NodeRef,
    pub scroller: NodeRef,
    /// The copy of a job that follows the pointer.
    pub hand: NodeRef,
    /// The run has just ended, so its result may take the focus.
    pub is_result_due: Cell<bool>,
    pub regard: UseStateSetter<Regard>,
}

impl PartialEq for Surfaces {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl Surfaces {
    pub fn new(level: Arc<Level>, regard: UseStateSetter<Regard>) -> Self {
        Self {
            workstations: (0..level.workstations()).map(|_| NodeRef::default()).collect(),
            level,
            felt: NodeRef::default(),
            table: NodeRef::default(),
            lanes: NodeRef::default(),
            scroller: NodeRef::default(),
            hand: NodeRef::default(),
            is_result_due: Cell::new(false),
            regard,
        }
    }

    pub fn workstation_at(&self, point: Point) -> Option<WorkstationId> {
        let holds = |node: &NodeRef| bounds(node).is_some_and(|it| it.contains(point));
        self.workstations.iter().position(holds).map(WorkstationId::at)
    }

    /// The tick that is nearest to a distance from the window's left edge.
    pub fn tick_at(&self, x: i32) -> Option<Tick> {
        let Bounds { corner, width, .. } = bounds(&self.lanes).filter(|it| it.width > 0)?;
        let ticks = i32::from(self.level.deadline());
        Some((((x - corner.x) * ticks + width / 2) / width).clamp(0, ticks) as Tick)
    }

    /// Where a job would start if it were held at `point`, this many pixels from its left end.
    pub fn bar_at(&self, point: Point, inset: i32) -> Option<Bar> {
        let Bounds { corner, height, .. } = bounds(&self.lanes).filter(|it| it.height > 0)?;
        let (y, lanes) = (point.y - corner.y, self.workstations.len() as i32);
        (-LANE_MARGIN..height + LANE_MARGIN).contains(&y).then_some(Bar {
            workstation: WorkstationId::at((y * lanes / height).clamp(0, lanes - 1) as usize),
            start: self.tick_at(point.x - inset)?.min(self.level.deadline() - 1),
        })
    }

    /// A drag hears of each scroll and comes here again, so the timeline goes on to its end.
    pub fn scroll_towards(&self, point: Point) {
        let Some(scroller) = self.scroller.cast::<Element>() else { return };
        let Bounds { corner, width, .. } = Bounds::of(&scroller);
        let way =
            i32::from(point.x > corner.x + width - EDGE) - i32::from(point.x < corner.x + EDGE);
        if way != 0 {
            scroller.set_scroll_left(scroller.scroll_left() + way * EDGE_SPEED);
        }
    }

    /// Hover with a mouse, or focus by a key, looks something up.
    pub fn regarding(self: &Rc<Self>, regard: Regard) -> Regarding {
        let surfaces = self.clone();
        let set = Callback::from(move |regard| surfaces.regard.set(regard));
        let hover = |regard| {
            let set = set.clone();
            Callback::from(move |event: PointerEvent| {
                if event.pointer_type() == "mouse" && event.buttons() == 0 {
                    set.emit(regard);
                }
            })
        };
        let onfocus = set.reform(move |event: FocusEvent| {
            let is_by_key = dom::around(&event, ":focus-visible").is_some();
            if is_by_key { regard } else { Regard::Nothing }
        });
        Regarding {
            onpointerenter: hover(regard),
            onpointerleave: hover(Regard::Nothing),
            onblur: set.reform(|_| Regard::Nothing),
            onfocus,
        }
    }
}

pub struct Regarding {
    pub onpointerenter: Callback<PointerEvent>,
    pub onpointerleave: Callback<PointerEvent>,
    pub onfocus: Callback<FocusEvent>,
    pub onblur: Callback<FocusEvent>,
}

pub fn bounds(node: &NodeRef) -> Option<Bounds> {
    node.cast().map(|element| Bounds::of(&element))
}

#[hook]
pub fn use_surfaces() -> Rc<Surfaces> {
    use_context().expect("it is mounted in a session")
}

#[hook]
pub fn use_regard() -> Regard {
    use_context().unwrap_or_default()
}
