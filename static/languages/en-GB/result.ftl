### How a run ended.

result-result = Result
result-won = You win
result-won-at-par = You win, at par
result-missed = Missed deadline
result-try-for-par = Try for par
result-try-again = Try again
result-play-it-yourself = Play it yourself
result-back-to-own = Back to your table
result-more = More
result-only-watched = You only watched, so nothing is recorded.
result-see-table = See the table
result-see-result = See the coast

result-made = { CARDS($goal, form: "a", capital: "yes") } on tick { $tick }.
result-at-par = It cannot be done sooner.
result-over-par = Par is { $par }, so there is a quicker way.
result-watched-win = Won on tick { $tick }
result-came-close = { CARDS($made, form: "the", capital: "yes") } { AGREEMENT($made) ->
        [many] are
       *[one] is
    } there, but { CARDS($lacking, form: "the") } { AGREEMENT($lacking) ->
        [many] are
       *[one] is
    } not.
result-still-lacks = Tick { $tick } has ended, and the goal still lacks { CARDS($lacking, form: "a") }.
