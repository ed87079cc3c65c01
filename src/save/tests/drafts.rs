//! The author's levels.

use super::*;

#[test]
fn a_draft_follows_one_tab_and_is_kept_twice_when_two_diverge() {
    let disk = Disk::default();
    let (one, other) = (disk.tab(), disk.tab());
    begin_draft(&one, "a", "First");
    assert!(other.has_draft_moved_on("a") && !one.has_draft_moved_on("a"));
    begin_draft(&other, "a", "Second");
    assert_eq!(titles(&one), ["Second"]);
    entitle(&one, "a", "Third");
    assert_eq!(titles(&disk.tab()), ["Second", "Third"]);
    assert_eq!(other.draft("a").unwrap().level.title, "Third");
}

#[test]
fn a_deleted_draft_waits_for_thirty_days() {
    for (days, expected) in [(30, vec!["Gone"]), (31, vec![])] {
        let disk = Disk::default();
        begin_draft(&disk.tab(), "a", "Gone");
        disk.tab().mark_draft_deleted("a", Some(DAY_MILLIS));
        let save = disk.tab_at((1 + days) * DAY_MILLIS);
        assert_eq!((save.draft("a"), titles(&save)), (None, vec![]));
        save.mark_draft_deleted("a", None);
        assert_eq!(titles(&disk.tab_at(99 * DAY_MILLIS)), expected);
    }
}

#[test]
fn a_new_level_under_a_deleted_draft_s_address_leaves_it_to_be_brought_back() {
    let save = Disk::default().tab();
    begin_draft(&save, "a", "Old");
    save.mark_draft_deleted("a", Some(5));
    begin_draft(&save, "a", "New");
    let (id, _) = save.shelf().into_iter().find(|(_, draft)| draft.deleted.is_some()).unwrap();
    save.mark_draft_deleted(&id, None);
    assert_eq!(titles(&save), ["New", "Old"]);
}

#[test]
fn the_shelf_puts_the_latest_change_first() {
    let save = Disk::default().tab();
    for (id, edited) in [("a", 2), ("b", 3), ("c", 1)] {
        save.open_draft(id);
        save.keep_draft(id, SavedDraft::of(Draft::default(), edited));
    }
    assert_eq!(save.shelf().into_iter().map(|(id, _)| id).collect::<Vec<_>>(), ["b", "a", "c"]);
}
