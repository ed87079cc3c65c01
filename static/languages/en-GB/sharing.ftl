### Sharing a win, and taking up a challenge.

sharing-share = Share result
sharing-send = Send
sharing-copy = Copy
sharing-send-picture = Send picture
sharing-save-picture = Save picture
sharing-picture-sent = Sent the picture.
sharing-cancelled = Nothing was sent.
sharing-not-sent = This browser would not send it. Copy or save it instead.
sharing-no-picture = The picture could not be made. Check your connection.
sharing-challenge = Challenge
sharing-your-best = Your best win
sharing-their-run = Their run
sharing-compare-runs = Compare runs
sharing-show-theirs = Show their run

sharing-with-run = Challenge them with my tick { $tick } run
sharing-sent-with-challenge = Sent, with the challenge.
sharing-sent = Sent, with no challenge.
sharing-copied-with-challenge = Copied to the clipboard. The link has the challenge.
sharing-copied = Copied to the clipboard. The link has no challenge.
sharing-saved-as = Saved as { $name }.

## The message and the picture. $story is parts with commas between: "10 → 9 → 8, par, with a hint".

sharing-message = Beacon Table, { $subject }: { $story }.
sharing-tick = tick { $tick }
sharing-par = par
sharing-hints = { $hints ->
        [0] with no hints
        [1] with a hint
       *[other] with { $hints } hints
    }
sharing-won = Won { sharing-hints }.
sharing-picture = The coast and the lights of { $title }: { $story }

## A friend's challenge.

# A small button in a phone's header. It breaks at every space, so give it one, or in Japanese a U+200B.
sharing-match = Match tick{ "\u00A0" }{ $tick }
sharing-beat = Beat tick{ "\u00A0" }{ $tick }
sharing-checked = The run in this link was replayed here. It wins on tick { $tick }.
sharing-checked-par = The run in this link was replayed here. It wins on tick { $tick }, which is par.
sharing-spoiler-quicker = It is quicker than yours, so seeing it counts as a hint.
sharing-spoiler = Spoiler: it shows a way to win, so seeing it counts as a hint.
sharing-beaten = You beat the challenge of tick { $tick }.
sharing-matched = You matched the challenge of tick { $tick }.
sharing-stands = The challenge of tick { $tick } still stands.
sharing-refused = This link's challenge cannot be used. { $cause } The level itself is whole.
sharing-run-damaged = Its run is cut short or damaged.
sharing-run-too-large = Its run is too large.
sharing-run-newer = Its run was made by a newer version of Beacon Table.
sharing-run-does-not-win = Its run does not win this level.
