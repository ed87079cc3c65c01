### The nightly: its characters, its tries and its secret par.

nightly-title = Three tries

# The button beside the clock.
nightly-par = Par ?
nightly-rules = Par is the earliest tick on which this level can be won, and here it is secret. Plan and look ahead all you like. Playing to a win spends a try, and you are told only whether it was par.
nightly-give-up = Give up
nightly-confirm-giving-up = Give up and show par
nightly-about-giving-up = Giving up cannot be undone. It opens hints and Remix, and you can still play to a win.
nightly-ordinary = Hints and Remix are open, and nothing that you play now costs a try.
nightly-no-hints = Hints open once you make par, spend your third try or give up, which is in the menu.
nightly-first-pointer = Par is secret here, and you get three tries. Press + beside a recipe to plan it.
nightly-miss-is-free = That spent no try.
nightly-pointer = Par, the soonest win, is secret here. Press Play once you think you have it.

# A small button in a phone's header. It breaks at every space, so give it one, or in Japanese a U+200B.
nightly-sealed = Sealed challenge
nightly-about-sealed = A friend's run would give par away. It opens once you make par, spend your third try or give up.
nightly-nights = Nights by tries
nightly-key = nightly: its tries to par, or × if it was not made

## Each weekday's character, from Monday. The .caption stands over the title on a phone.

nightly-character-0 = Buds
    .caption = Buds
nightly-character-1 = Embers
    .caption = Embers
nightly-character-2 = the Keeper
    .caption = Keeper
nightly-character-3 = the Tide
    .caption = Tide
nightly-character-4 = the Boat
    .caption = Boat
nightly-character-5 = the Harbour
    .caption = Harbour
nightly-character-6 = the Vigil
    .caption = Vigil

nightly-night = { date-weekday } night: { $character }
nightly-tomorrow = Tomorrow night: { $character }
nightly-deals = Deals a { date-weekday } nightly.
# Three short lines on a phone, even with four kinds of card.
nightly-opening = Make { CARDS($goal, form: "a") }. Par is secret, and you have { nightly-left }.

## Tries. $left is how many remain, from 3 to 1.

nightly-left = { $left ->
        [3] three tries
        [2] two tries left
       *[1] one try left
    }
nightly-you-have = You have { nightly-left }.
nightly-secret = Par ? It is secret, with { nightly-left }
nightly-is-par = That is par
nightly-is-late = It can be done sooner
nightly-warning = It wins, and spends try { $try } of { $tries }.
nightly-par-was = Par is { $par }.

# The forecast's detail for a win: at most 30 letters.
nightly-cost = playing spends try { $try } of { $tries }
nightly-cost-last = it spends your last try
nightly-cost-no-sooner = no sooner, spends try { $try }

nightly-try = { $try ->
        [1] First try
        [2] Second try
       *[3] Third try
    }
nightly-no-par = No par
nightly-row-late = Tick { $tick }. It can be done sooner.
nightly-row-par = That is par.
nightly-row-unused = Not used
nightly-row-open = Still to play

## How the tries stand, in a share and in the calendar.

nightly-unspent = no try spent
nightly-made-par = par on the { $try ->
        [1] first
        [2] second
       *[3] third
    } try
nightly-ran-out = three wins, and none at par
nightly-gave-up = { $try ->
        [0] gave up without a try
        [1] gave up after the first try
       *[2] gave up after the second try
    }
nightly-numbered = night { $number }
nightly-practice = a practice night

# After the name that a day has for its daily.
nightly-day = { $day }; nightly: { $standing }
nightly-day-won = { $day }; nightly won: { $standing }
nightly-day-won-late = { $day }; nightly won after its day: { $standing }
