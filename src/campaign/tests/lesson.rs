//! What the planning lesson leads a player to see.

use crate::campaign::FIRST_PLAN;
use crate::game_core::plan::{Ending, Plan};
use crate::game_core::{Position, WorkstationId};

#[test]
fn pressed_from_the_top_it_is_a_tick_late_and_one_drag_makes_par() {
    let (opening, mut plan) = (Position::opening(FIRST_PLAN.level()), Plan::default());
    let spots: Vec<_> = opening.level().recipes().map(|(id, _)| plan.add(&opening, id)).collect();
    assert!(spots.iter().all(|spot| spot.workstation == WorkstationId::at(0)));
    assert_eq!(plan.forecast(&opening).ending, Ending::Wins(FIRST_PLAN.par + 1));

    for dropped_at in 0..FIRST_PLAN.par {
        let mut plan = plan.clone();
        plan.shift(&opening, spots[0], WorkstationId::at(1), dropped_at);
        assert_eq!(plan.forecast(&opening).ending, Ending::Wins(FIRST_PLAN.par), "{dropped_at}");
    }
}
