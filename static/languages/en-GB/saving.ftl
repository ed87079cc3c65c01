### Saving, exporting, importing and erasing. A $file is in quotation marks already.

saving-heading = Your progress
saving-export = Export
saving-import = Import
saving-erase = Erase
saving-confirm-erase = Yes, erase everything
saving-cancel-erase = Keep it all
saving-dismiss = Dismiss

# The exported file's name.
saving-export-title = Beacon Table save
saving-erase-question = Erase every run, attempt, win and streak, your own levels and your settings? Any other copy of the game on this site shares them, and loses them too. This cannot be undone.
saving-not-erased = Nothing was erased.
saving-unreadable = The browser could not read it.
saving-may-be-evicted = This browser may clear your progress if you stay away for long. Export, in Settings, makes a copy that is yours.

saving-is-kept = Your runs, wins and levels are saved in this browser only. An import adds to them.
saving-is-not-kept = This browser is not keeping your progress. Export it before you leave.
saving-erased = Everything was erased.
saving-partly-erased = The browser refused to erase it all. Clear this site's data in the browser's settings.
saving-downloaded = { $name } is in your downloads.
saving-not-downloaded = The browser refused the download.

saving-denied = This browser denies storage. You can play, but your progress will not be kept once you leave.
saving-full = Your latest progress could not be saved, because the browser's storage is full. Export it to keep it.
saving-damaged = Part of your save is damaged. It has been set aside untouched, and the rest has loaded.
saving-newer = Part of your save was made by a newer version. It has been set aside untouched, and the rest has loaded.
saving-level-changed = This level has changed since your last run, so it starts afresh. Any win is kept.

## Opening a file.

saving-offered = { $file } is a saved game, not a level. Import adds it to your progress.
saving-not-a-level = { $file } cannot be opened as a level. { $cause }
saving-not-imported = { $file } was not imported, and nothing has changed. { $cause }
saving-merged = { $file } was merged with your progress.
saving-partly-merged = Only part of { $file } was saved, as the storage is full. Keep the file.
saving-nothing-new = It had no result, run or draft that was not here.

## An import's report. Each $list is made of the messages after it.

saving-taken = Taken: { $list }.
saving-results = { $count ->
        [one] { $count } result
       *[other] { $count } results
    }
saving-drafts = { $count ->
        [one] { $count } draft
       *[other] { $count } drafts
    }
saving-runs = { $count ->
        [one] { $count } run
       *[other] { $count } runs
    }

saving-attempted = Your table stays, and Attempts has more, in: { $list }.
saving-tried = The file's tries count too, in: { $list }.
saving-in-wish = a wish in { $title }
saving-in-daily = the daily of { date-whole }
saving-in-nightly = the nightly of { date-whole }
saving-in-link = a level from a link
saving-more = { $count } more

saving-copied = Different from your draft, so kept beside it: { $list }.

saving-set-aside = Could not be read, and set aside untouched: { $list }.
saving-no-such-record = { $key } (a save holds no such record)
saving-missing-field = { $key } (it lacks the field { $field })
saving-unknown-field = { $key } (it has an unknown field, { $field })
saving-wrong-field = { $key } ({ $field } holds a value of the wrong kind)
saving-wrong-record = { $key } (it is not of a record's form)
