use stylist::ast::{Sheet, ToStyleStr};
use wasm_bindgen_test::wasm_bindgen_test;

use crate::components::style::include_css;
use crate::components::style::sheet::split;

macro_rules! both {
    ($path:literal) => {
        (include_str!($path), include_css!($path))
    };
}

const SHEETS: [(&str, &str); 22] = [
    both!("../chrome/dock.css"),
    both!("../chrome/frame.css"),
    both!("../chrome/notices.css"),
    both!("../chrome/panel.css"),
    both!("../daily/calendar.css"),
    both!("../editor/card_list.css"),
    both!("../editor/panels.css"),
    both!("../editor/workshop.css"),
    both!("../game/board.css"),
    both!("../game/card_view.css"),
    both!("../game/event_log.css"),
    both!("../game/goal.css"),
    both!("../game/how_ticks_work.css"),
    both!("../game/notes.css"),
    both!("../game/recipe_book.css"),
    both!("../game/result_banner.css"),
    both!("../game/spent.css"),
    both!("../game/table.css"),
    both!("../game/tick_bar.css"),
    both!("../game/timeline.css"),
    both!("../game/workstation.css"),
    both!("../../pages/levels.css"),
];

#[wasm_bindgen_test]
fn every_trimmed_sheet_splits_as_stylists_own_parser_reads_it_whole() {
    for (whole, trimmed) in SHEETS {
        let parsed: Sheet = whole.parse().unwrap();
        assert_eq!(split(trimmed).to_style_str(Some("own")), parsed.to_style_str(Some("own")));
    }
}
