//! Results, the best win and the attempts beside a table.

use super::*;

#[test]
fn the_best_win_outlasts_the_table_and_every_slower_win() {
    let disk = Disk::default();
    for moves in [".....", "123A...", "....", "321A..."] {
        let save = disk.tab();
        open_and_play(&save, FIRST, moves);
        save.change_result(FIRST, |result| result.win(attempt(moves)));
        play(&save, FIRST, "");
    }
    assert_eq!(disk.tab().attempts(FIRST, &LEVEL).best, Some(attempt("123A...")));
    assert_eq!(disk.tab().result(FIRST).wins, [(5, 0), (3, 0)]);
}

#[test]
fn a_hint_marks_later_wins_but_not_earlier_ones_on_any_kind_of_level() {
    for slot in [FIRST, Slot::Daily(nth_day(0)), Slot::shared(&LEVEL)] {
        let disk = Disk::default();
        let save = disk.tab();
        record_win(&save, slot, 9);
        save.change_result(slot, LevelResult::note_hint);
        assert_eq!(best(&disk.tab(), slot), Some((9, 0)));
        record_win(&disk.tab(), slot, 8);
        assert_eq!(best(&disk.tab(), slot), Some((8, 1)));
    }
}

#[test]
fn two_results_merge_to_the_same_one_however_often_and_whichever_way() {
    let [one, other] = [[10, 8], [9, 8]].map(|ticks| {
        let save = Disk::default().tab();
        for tick in ticks {
            record_win(&save, FIRST, tick);
            (9..tick).for_each(|_| save.change_result(FIRST, LevelResult::note_hint));
        }
        save
    });
    for _ in 0..2 {
        import(&one, &other);
        import(&other, &one);
    }
    assert_eq!(one.result(FIRST), other.result(FIRST));
    assert_eq!(
        (one.result(FIRST).wins, one.result(FIRST).hints),
        (vec![(10, 0), (9, 0), (8, 0)], 1)
    );
}

#[test]
fn an_attempt_is_kept_once_and_stays_until_it_is_deleted() {
    let disk = Disk::default();
    let (save, idea) = (disk.tab(), attempt("123A."));
    open_and_play(&save, FIRST, "123A.");
    save.keep_attempt(FIRST, idea.clone());
    save.keep_attempt(FIRST, idea.clone());
    play(&save, FIRST, "");
    assert_eq!(disk.tab().attempts(FIRST, &LEVEL).kept, std::slice::from_ref(&idea));
    save.delete_attempt(FIRST, &idea);
    assert_eq!(disk.tab().attempts(FIRST, &LEVEL), Attempts::default());
}

#[test]
fn a_win_on_record_finds_its_moves_again_among_the_detours() {
    let disk = Disk::default();
    win_in_release(&disk, FIRST, 3);
    play_in_release(&disk, FIRST, "11P21P31P1S.UR.45A.X.");
    let save = disk.tab();
    save.open_table(FIRST, &LEVEL);
    assert_eq!(save.attempts(FIRST, &LEVEL).best, Some(attempt("123A..45A.")));
}

#[test]
fn a_win_that_was_only_watched_is_never_taken_for_the_best() {
    let disk = Disk::default();
    win_in_release(&disk, FIRST, 4);
    play_in_release(&disk, FIRST, "123A..45A.");
    let save = disk.tab();
    save.open_table(FIRST, &LEVEL);
    assert_eq!((save.attempts(FIRST, &LEVEL).best, best(&save, FIRST)), (None, Some((4, 0))));
}
