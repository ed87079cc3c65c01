### What the editor makes of a puzzle, and the twists that it offers.

judgement-judging = Judging the puzzle…
judgement-good = Good:
judgement-weak = Weak:
judgement-suggest = Suggest a twist
judgement-pin = Pin a recipe that par must use
judgement-no-pin = None
judgement-stop = Stop
judgement-searching = Trying small changes…

judgement-obvious-is-par = The obvious plan, longest chain first, already makes par.
judgement-obvious-is-late = The obvious plan, longest chain first, misses par: it wins on tick { $tick }.
judgement-obvious-fails = The obvious plan, longest chain first, misses par: it never wins.
judgement-obvious-unknown = There are too many chains to follow an obvious plan.

judgement-luck-endless = Luck is no guide here: { $count ->
        [one] { $recipes } uses nothing up, so random play can repeat it for ever.
       *[other] { $recipes } use nothing up, so random play can repeat them for ever.
    }
judgement-luck-unknown = Random play has too many lines to count.
judgement-luck-never = Starting things at random never makes par.
judgement-luck-always = Starting things at random makes par every time, or very nearly.
judgement-luck = Starting things at random makes par up to { $times ->
        [one] { $times } time
       *[other] { $times } times
    } in 100.

judgement-needless-pin = { $recipe } is pinned, but par does not need it.
# $parts is a list of these two.
judgement-part-recipe = the recipe { $recipe }
judgement-part-card = one { $card }
judgement-spare = Par can do without { $count ->
        [one] { $parts }
       *[other] any one of { $parts }
    }.
judgement-lures = The obvious plan is lured by what par can spare: { $count ->
        [one] { $parts }
       *[other] any one of { $parts }
    }.
judgement-parts-unknown = The solver could not tell whether par needs every part.
judgement-all-needed = Par needs every recipe and card.

judgement-deadline-is-par = The deadline is par, which leaves no room for a near miss.
judgement-deadline-is-early = The deadline passes before the obvious plan wins.
judgement-deadline-is-loose = The deadline is { ticks } after par, so it hardly matters.
judgement-deadline-is-fair = The deadline leaves { ticks } for a near miss.
judgement-set-deadline = Set the deadline to { $tick }
judgement-later-win = With more time it can be won on tick { $tick }.

## Twists.

judgement-stopped = Stopped, with no twist found so far.
judgement-no-twist-for-pin = Found no twist in which par needs the pinned recipe.
judgement-no-twist = Found no twist. Take another recipe from the book, and ask again.
judgement-twists = Found { $twists ->
        [one] { $twists } twist.
       *[other] { $twists } twists.
    }
judgement-use-twist = Use twist { $number }
judgement-twist-result = Par { $par }, obvious plan { $obvious }, deadline { $deadline }.

# Each becomes a sentence, alone or as the $change of the last.
judgement-workstations = Have { $count ->
        [one] { $count } workstation
       *[other] { $count } workstations
    }
judgement-add-card = Add one { $card } to the table
judgement-remove-card = Take one { $card } off the table
judgement-add-recipe = Add the recipe { $recipe }
judgement-add-goal = Add one { $card } to the goal
judgement-add-recipe-and-goal = Add the recipe { $recipe } and its { $card } to the goal
judgement-remove-goal = Take one { $card } out of the goal
judgement-ticks = Let { $recipe } take { ticks }
judgement-lasts = Let { $card } last { ticks }
judgement-with-cards = { $change }, with { $cards } on the table.
