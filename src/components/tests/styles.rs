use stylist::ast::{Sheet, ToStyleStr};
use wasm_bindgen_test::wasm_bindgen_test;

use crate::components::style::sheet::split;

const SHEETS: [&str; 21] = [
    include_str!("../chrome/dock.css"),
    include_str!("../chrome/frame.css"),
    include_str!("../chrome/notices.css"),
    include_str!("../chrome/panel.css"),
    include_str!("../daily/calendar.css"),
    include_str!("../editor/card_list.css"),
    include_str!("../editor/panels.css"),
    include_str!("../editor/workshop.css"),
    include_str!("../game/board.css"),
    include_str!("../game/card_view.css"),
    include_str!("../game/event_log.css"),
    include_str!("../game/goal.css"),
    include_str!("../game/how_ticks_work.css"),
    include_str!("../game/recipe_book.css"),
    include_str!("../game/result_banner.css"),
    include_str!("../game/spent.css"),
    include_str!("../game/table.css"),
    include_str!("../game/tick_bar.css"),
    include_str!("../game/timeline.css"),
    include_str!("../game/workstation.css"),
    include_str!("../../pages/levels.css"),
];

#[wasm_bindgen_test]
fn every_sheet_splits_as_stylists_own_parser_reads_it() {
    for css in SHEETS {
        let parsed: Sheet = css.parse().unwrap();
        assert_eq!(split(css).to_style_str(Some("own")), parsed.to_style_str(Some("own")));
    }
}
