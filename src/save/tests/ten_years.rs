//! A daily of 150 events every day for ten years, after the whole campaign and with 50 drafts.

use super::*;

const DAYS: usize = 3653;
const CAMPAIGN_LEVELS: usize = 54;

/// Plays a day's daily. Gives what opening the game asks of storage, and what a late move does.
fn play_day(disk: &Disk, index: usize) -> (Cost, Cost) {
    let (date, events, mut opened) = (nth_day(index), moves(150), None);
    let slot = Slot::Daily(date);
    let start_up = disk.cost_of(|| {
        let save = opened.insert(disk.tab());
        assert!(save.settings().sound && save.place().is_none() && save.has_progress());
        assert_eq!((save.streak(date), open(save, &slot)), (index, vec![]));
    });
    let save = opened.unwrap();
    let make_move = |count| {
        save.note_play(&slot, noon(date, index));
        play(&save, &slot, &events[..count]);
    };
    make_move(148);
    let one_move = disk.cost_of(|| make_move(149));
    finish(&save, &slot, &events);
    save.note_par(&slot, 6);
    assert!(save.is_kept(), "{date}");
    (start_up, one_move)
}

#[test]
fn ten_years_fit_and_cost_no_more_at_the_end() {
    let (disk, unfinished) = (Disk::default(), moves(150));
    let save = disk.tab();
    let campaign: Vec<_> =
        (0..CAMPAIGN_LEVELS).map(|index| Slot::Campaign(format!("level-{index}").leak())).collect();
    campaign.iter().for_each(|slot| finish(&save, slot, &moves(150)));
    play(&save, &FIRST, &unfinished);
    let mut made = SavedDraft { edited: 1, level: Draft::from(&level("two-ways-round")) };
    for index in 0..50 {
        made.level.title = format!("Draft {index}");
        save.keep_draft(&index.to_string(), made.clone());
    }

    let costs: Vec<_> = (0..DAYS).map(|index| play_day(&disk, index)).collect();

    let save = disk.tab();
    let record = save.daily_record(nth_day(DAYS));
    assert_eq!((record.at_par(), record.streak, record.longest_streak), (DAYS, DAYS, DAYS));
    assert!(campaign.iter().all(|slot| best(&save, slot).is_some()));
    assert_eq!((save.shelf().len(), shown(&save, &FIRST)), (50, unfinished));
    assert_eq!(shown(&save, &Slot::Daily(nth_day(DAYS - 1))).len(), 150);

    // The second day is the first with a streak to read.
    let (first_start_up, first_move) = costs[1];
    for (start_up, one_move) in &costs[1..] {
        assert_eq!((start_up.listings, start_up.writes), (0, 0));
        assert!(start_up.reads <= first_start_up.reads, "{start_up:?}");
        // The exception is a move that finds storage full, and makes room.
        assert!(one_move.refusals > 0 || one_move.reads == first_move.reads, "{one_move:?}");
        assert!(one_move.refusals > 0 || (one_move.listings, one_move.writes) == (0, 1));
    }
    assert!(costs.iter().filter(|(_, one_move)| one_move.refusals > 0).count() < DAYS / 100);
    println!("Day 2: {:?}\nDay {DAYS}: {:?}", costs[1], costs[DAYS - 1]);
    println!("{} characters, {} runs", disk.used(), stored_runs(&disk).len());
}
