### A level's attempts.

attempts-attempts = Attempts
attempts-keep = Keep
attempts-open = Open
attempts-delete = Delete
attempts-restore = Bring back
attempts-best = Best win
attempts-on-the-table = (on the table)
attempts-about-keeping = Keep what is on the table, and try another idea.
attempts-nothing-to-keep = The table is empty, so there is nothing to keep yet.
attempts-none-yet = Your best win will be here, with every attempt that you keep.
attempts-about-aside = One that is set aside came from an import, another tab or an earlier version.
attempts-about-opening = Press one to put it on the table. Undo brings yours back.
attempts-deleted = The attempt is deleted.
attempts-restored = The attempt is back, and kept.

attempts-kept = Kept { $number }
attempts-aside = Set aside { $number }
attempts-is-kept = What is on the table is kept.
attempts-is-kept-for-now = It is kept until you leave, but the browser is not saving it.
attempts-is-deleted = { $title } is deleted.
attempts-delete-one = Delete { $title }
attempts-restore-one = Bring back { $title }
attempts-heading = { $title }:

## How an attempt ended, or would end. It follows the heading.

attempts-watched = watched to tick { $tick }
attempts-won = won on tick { $tick }
attempts-would-win = would win on tick { $tick }
attempts-missed = missed the deadline
attempts-unfinished = unfinished
attempts-unfinished-on = unfinished, on tick { $tick }
