### Wishes, and how a run under one ends.

wishes-make = Make a wish

# A small button in a phone's header. It breaks at every space, so give it one, or in Japanese a U+200B.
wishes-change = Change wish
wishes-see-all = See the wishes
wishes-next = Next wish
wishes-see-star = See your star
wishes-leave = Back to the level
wishes-par-plan = Your par plan
wishes-chosen = Your wish
wishes-granted = Came true
wishes-how = Only one of these will do it, and only with a new plan. You can change your wish at any time, and each keeps its own table.
wishes-is-right = This wish can beat par.
wishes-no-help = No plan beats par with this wish.
wishes-ask-for-wish = Press Hint again for the wish that does.
wishes-too-late = This wish can beat par, but not from here.
wishes-came-true = Your wish came true
wishes-par-stands = Par stands

wishes-invitation = Par { $par } cannot be beaten, unless one thing were different.
wishes-label = Wish: { $wish }
wishes-right = To beat par, wish for { $wish }.
wishes-question = Can you now win before tick { $par }?
# The button beside the clock. Keep it very short.
wishes-to-beat = Beat { $par }

## A $wish, as it would stand inside a sentence, and what it changes.

wishes-another = { AGREEMENT($card) ->
        [one] another
       *[other] more
    } { $card }
wishes-another-detail = You begin with { $wished }, not { $usual }.
wishes-ready = { CARDS($card, form: "a") } to begin with
wishes-ready-detail = On the table from the start.
wishes-quicker = a quicker { $recipe }
wishes-quicker-detail = Takes { ticks }, not { $usual }.
wishes-workstation = another workstation
wishes-workstation-detail = You have { $wished }, not { $usual }.
wishes-longer = { $card } for a tick more
wishes-shorter = { $card } for a tick less
wishes-lasts-detail = Lasts { ticks }, not { $usual }.
wishes-becomes-detail = Becomes { CARDS($card, form: "a") } after { ticks }, not { $usual }.

## The end.

wishes-star = { CARDS($goal, form: "a", capital: "yes") } on tick { $tick }, and par was { $par }. A star rises over this lamp.
wishes-too-slow = You won on tick { $tick }, and a star needs tick { $needed } or sooner.
