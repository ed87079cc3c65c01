### The editor.

editor-brief = Change this level, and the solver judges it.
editor-unknown-draft = This browser has no draft at this address, so here is a new level. A draft stays in the browser that made it: to pass one on, use Share link.
editor-deleted-draft = The level at this address was deleted, so here is a new one. Your shelf can bring it back.
editor-new-level = New level
editor-clear = Start from nothing
editor-undo = Undo
editor-redo = Redo
editor-play-test = Play-test
editor-mend-first = Mend the marked faults first.

# Also a small button in a phone's header.
editor-back = Back to the editor
editor-the-level = The level
editor-title = Title
editor-deadline = Deadline
editor-workstations = Workstations
editor-table = Cards on the table
editor-goal = Goal
editor-successors = Cards that others become
editor-about-cards = Press a card for its name, lifetime and picture.
editor-recipes = Recipes
editor-about-recipes = A recipe starts from a stack of exactly its released and consumed cards. Released cards come back.
editor-name = Name
editor-ticks = Ticks
editor-releases = Releases
editor-consumes = Consumes
editor-creates = Creates
editor-remove-recipe = Remove recipe
editor-new-recipe = Write a new recipe
editor-take-from-book = Take from the book
editor-book = The recipe book
editor-find-recipe = Find by name or by card
editor-taken = In your level
editor-add-cards = Add cards
editor-find-card = Find or name a card
editor-add-by-name = Add by name
editor-done = Done
editor-no-cards = No cards yet.
editor-about-lifetime = A card with a lifetime wilts, or becomes another, after that many ticks outside a recipe. Leave it empty for one that keeps.
editor-lifetime = Lifetime
editor-becomes = Becomes
editor-nothing = Nothing: it wilts
editor-picture = Picture
editor-own-picture = The usual one
editor-emblem = Emblem
editor-mark = Mark
editor-about-mark = The mark is a letter or two, for the card's corner or its emblem.
editor-picture-needs-turning = This picture shows only in a level where a card turns, or a recipe releases a fleeting one. Until then it is an emblem.
editor-words-are-true = Still true
editor-clear-words = Clear the words
editor-words = Words for the player
editor-brief-field = Brief, shown before play
editor-hint-field = Nudge, shown with the first hint
editor-insight-field = Insight, shown after a win at par
editor-verdict = Verdict
editor-about-faults = Each is marked beside its field. Then the solver will find par.
editor-meanwhile = You can go on working meanwhile.
editor-impossible = No schedule meets the goal by the deadline. Try a later one, or more cards.
editor-unknown = The solver ran out of budget. The level may or may not be winnable.
editor-share = Share link
editor-save-file = Save as a file
editor-open-file = Open a file
editor-shelf = Your shelf
editor-shelf-is-empty = Nothing yet. Each level that you edit is put here.
editor-shelf-travels = These travel with the export in Settings.
editor-untitled = Untitled
editor-open-now = open now
editor-rename = Rename
editor-new-name = New name
editor-duplicate = Duplicate
editor-delete = Delete
editor-confirm-delete = Yes, delete it
editor-cancel-delete = Keep it
editor-deleted = Deleted
editor-restore = Bring it back

## The words that the editor writes into a level. In its file they stay English.

editor-starter-title = My level
editor-recipe = Recipe { $number }
editor-copy-of = { $title } (copy)

## Replies to an edit.

editor-added = Added { $cards }.
editor-removed = Removed { $card }.
editor-renamed = { $old } is now { $new }, wherever it is used.
editor-name-taken = This level already has a card called { $card }.
editor-added-recipe = Added the recipe { $recipe }.
editor-removed-recipe = Removed the recipe { $recipe }.
editor-details-left = The lifetime and looks of { $cards } went too.
editor-deadline-set = The deadline is now tick { $tick }.
editor-twisted = Made the twist. Undo takes it back.
editor-words-cleared = Cleared the words. Undo brings them back.
editor-undid = Undid the last edit.
editor-redid = Redid the edit.
editor-nothing-to-undo = There is nothing to undo.
editor-nothing-to-redo = There is nothing to redo.
editor-followed = This is the draft as it was last saved.
editor-was-deleted = The level was deleted, so here is a new one. Your shelf can bring it back.
editor-no-name = Type a name for the card first.
editor-no-room-for-cards = There is no room: the limit is { $most } cards here.
editor-no-room-for-names = There is no room: the limit is { $most } card names.
editor-no-room-for-recipes = There is no room: the limit is { $most } recipes.

## The verdict's headline, which is also a button.

editor-faults-to-mend = { $faults ->
        [one] { $faults } fault to mend
       *[other] { $faults } faults to mend
    }
editor-solving = Solving…
editor-see-why = { $headline } · See why

## Cards and recipes.

editor-about-recipe = { $stack } to { $made }, in { ticks }
editor-take = Take { $recipe }
editor-lay = Put { $cards } on the table
editor-aim-for = Put { $card } in the goal
editor-add = Add { $card }
editor-remove = Remove { $card }
editor-remove-of-several = Remove { $card } ×{ $count }
editor-press-to-add = Press a card to add a copy.
editor-enter-adds = Enter adds { $card }.
editor-enter-adds-new = Enter adds { $card }, a new card of your own.
editor-no-recipes-found = No recipe has such a name or card.
editor-recipes-found = { $recipes ->
        [one] { $recipes } recipe.
       *[other] { $recipes } recipes.
    }
editor-details-of = Details of { $card }
editor-no-such-picture = There is no picture called { $name }, so this card shows an emblem.

# $words is a list of the three below.
editor-ask-about-words = The twist changed the puzzle. { $count ->
        [one] Is
       *[other] Are
    } the { $words } still true?
editor-word-brief = brief
editor-word-hint = nudge
editor-word-insight = insight

## The shelf. A $title is in quotation marks already.

editor-not-kept = This browser is not keeping your draft. Save it as a file.
editor-is-shelved = Kept on your shelf. You can also drop a level file on the page.
editor-will-be-shelved = Your first edit puts it on your shelf. You can also drop a level file on the page.
editor-duplicated = Put { $title } on the shelf.
editor-deleted-for-now = { $title } was deleted. It can be brought back for { $days } days.
editor-restored = { $title } is back on the shelf.
editor-gone-in = Gone for good in { $days ->
        [one] { $days } day
       *[other] { $days } days
    }
