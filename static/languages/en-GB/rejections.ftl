### Why a move is refused.

rejection-already-won = This run is already won. Undo, rewind or reset to play on.
rejection-deadline-passed = The deadline has passed. Undo, rewind or reset to try again.
rejection-no-cards = The list of cards to move is empty.
rejection-repeated-card = Card { $number } is listed twice.
rejection-unknown-card = There is no card { $number }.
rejection-unknown-workstation = There is no workstation { $number }.
rejection-reserved = { $card } is reserved by { $recipe } until tick { $tick }, so it cannot move.
rejection-consumed = { $card } was consumed, so it has left play.
rejection-wilted = { $card } ran out of life, so it has left play.
rejection-already-in-stack = { $card } is already in that stack.
rejection-already-on-table = { $card } is already on the table.
rejection-stack-full = A stack holds at most { $most } cards.
rejection-running = That workstation is running { $recipe } until tick { $tick }.
rejection-empty-stack = The stack is empty. Add cards to the workstation first.
rejection-unknown-tick = There is no tick { $tick } to rewind to.
rejection-nothing-to-undo = There is nothing to undo.
rejection-nothing-to-redo = There is nothing to redo.

## A stack that is no recipe. These also stand in the workstation, where room is short.

rejection-lacking = { $recipe } also needs { $lacking }.
rejection-extra = { $extra } { $count ->
        [one] is
       *[other] are
    } extra for { $recipe }.
rejection-lacking-and-extra = { $recipe } also needs { $lacking }, and { $extra } { $count ->
        [one] is
       *[other] are
    } extra.
