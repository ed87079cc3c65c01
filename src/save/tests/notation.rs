//! Moves and plans come back from their short form as they were.

use proptest::prelude::*;

use super::*;
use crate::game_core::plan::Plan;
use crate::testing::{ON_TIME, played};

fn any_action() -> impl Strategy<Value = Action> {
    let number = || prop_oneof![8 => 0..8_i64, 2 => 30..40_i64, 1 => any::<i64>()];
    let cards = move || prop::collection::vec(number(), 0..4);
    prop_oneof![
        (cards(), number()).prop_map(|(cards, workstation)| Action::Place { cards, workstation }),
        cards().prop_map(|cards| Action::Take { cards }),
        number().prop_map(|workstation| Action::Start { workstation }),
        number().prop_map(|tick| Action::Rewind { tick }),
        prop::sample::select(vec![Action::Tick, Action::Reset, Action::Undo, Action::Redo]),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig { failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_actions_come_back(actions in prop::collection::vec(any_action(), 0..40)) {
        let read: Moves = json::read(&json::write(&Moves::of(&actions))).unwrap();
        prop_assert_eq!(read.actions(), actions);
    }

    #[test]
    fn any_plan_comes_back(
        queues in prop::collection::vec(prop::collection::vec((0..5_usize, 0..3 as Tick), 0..4), 0..3),
        copies in prop::collection::vec((0..2_usize, 0..3_usize, prop::collection::vec(0..50_u8, 0..3)), 0..3),
    ) {
        let level = level("last-light");
        let plan = Plan::from_queues(&level, &queues).with_copies(&copies);
        let read = json::read::<Jobs>(&json::write(&Jobs::of(&plan))).unwrap().plan(&level);
        prop_assert_eq!((read.to_queues(), read.to_copies()), (plan.to_queues(), plan.to_copies()));
    }
}

#[test]
fn first_light_is_won_in_ten_characters() {
    assert_eq!(json::write(&played("first-light", ON_TIME).attempt().moves), r#""123A..54A.""#);
}

#[test]
fn anything_else_is_refused() {
    for text in ["12", "1.", "S", "(1", "(x)S", "1G", "灯"] {
        assert!(Moves::try_from(text.to_owned()).is_err(), "{text}");
    }
    for text in ["1;2", "(-1)", "11(300)"] {
        assert!(Jobs::try_from(text.to_owned()).is_err(), "{text}");
    }
}
