### The felt, the book, the goal and the controls.

play-table = Table
play-spent = Spent
play-recipes = Recipes
play-turnings = Cards that turn
play-goal = Goal

# These five share one row with Play on a phone, so each has about 8 letters.
play-tick = Tick
play-undo = Undo
play-redo = Redo
play-reset = Reset
play-hint = Hint
play-read-out = Read out the position
play-watching-par = Watching par
play-watching = Only watching
play-stop-watching = Stop watching
play-remix = Remix
play-remix-spoils = The editor shows how to win this level at par. That counts as a hint, so a first or better win here will be marked as hinted.
play-remix-anyway = Remix anyway
play-keep-playing = Keep playing

# Ribbons and footers on a card.
play-new = New
play-next = Next
play-reserved = Reserved
play-on-table = On the table
play-in-stack = In the stack
play-chosen = Cards go here
play-choose = Choose
play-start = Start
play-role-goal = goal
play-long-run = This run has reached 2,000 events. A fresh one clears its undo history, and keeps the table as it is.
play-fresh-run = Begin a fresh run

## First Light teaches in the rules' own terms. Everywhere else the voice is the harbour's.
## Each stands under a small picture or on a ribbon, so keep it very short.

play-released = released
play-comes-back = comes back
play-consumed = consumed
play-used-up = used up
play-created = created
play-made = made
play-ribbon-released = Released
play-ribbon-back = Back

## Cards that have left play. $copies is the card's name, and "×2" if there are several.

play-pile-consumed = { $copies } consumed
play-pile-used-up = { $copies } used up
play-pile-faded = { $copies } { $fading ->
        [goes-out] went out
        [cools] cooled
        [flies-off] flew off
       *[wilts] wilted
    }
play-nothing-spent = Nothing is spent yet.
play-all-spent = Spent: { $piles }.

## Workstations.

play-workstation = Workstation
play-workstation-numbered = Workstation { $number }
play-chooser = { $label }: workstation { $number }
play-start-recipe = Start { $recipe }
play-lay-out = Lay out { $recipe }
play-would-make = { CARDS($cards, form: "a", capital: "yes") } in { ticks }
play-so-far = { $done } of { $ticks }
play-promise = { $cards } on tick { $tick }
