plan-timeline = Zeitleiste
# It begins with the short label, so that a text can say „Los“ on any screen.
plan-play = Los: Plan spielen

plan-play-in-short = Los
plan-pause = Pause
plan-clear = Plan leeren
plan-job-tools = Gewählter Auftrag
plan-earlier = Früher
plan-later = Später
plan-up = Hoch
plan-down = Runter
plan-takes = Nimmt
plan-free = Sofort
plan-remove = Löschen
plan-done = Fertig
plan-deadline = Frist
plan-playhead = Zeiger

plan-now = jetzt
plan-looking-ahead = Vorschau
plan-would-rewind = Loslassen spult zurück
plan-back-to-now = Zum Jetzt

plan-waits = wartet
plan-held = ruht
plan-late = spät
plan-how-to-move = Pfeiltasten verschieben ihn, Entf löscht ihn.

plan-clock = Takt { $tick } von { $deadline }
plan-rewind-to = Auf Takt { $tick } zurückspulen
plan-playhead-ahead = Takt { $tick }, Vorschau
plan-playhead-now = Takt { $tick }, jetzt

plan-add = { $recipe } planen
plan-duration = Dauert { ticks }.
plan-would-start = Würde in Takt { $tick } starten.
plan-would-start-in-lane = Würde in Takt { $tick } an Werkbank { $number } starten.
plan-would-not-start = Würde nicht starten oder einen anderen Auftrag stocken lassen.

plan-job = Auftrag: { $job }
plan-lane = Werkbank { $number }
plan-span = Takt { $from } bis { $to }
plan-is-done = fertig
plan-is-running = läuft
plan-is-planned = geplant
plan-is-held = geplant, ruht noch
plan-is-stuck = stockt: { $why }
plan-is-blocked = wartet hinter einem stockenden Auftrag
plan-is-needless = unnötig
plan-is-late = nach der Frist
plan-is-hinted = laut Tipp der nächste Auftrag
plan-is-possible = falls geplant

plan-gap-held = Ruht bis Takt { $tick }
plan-gap-waits = Wartet auf { CARDS($cards, form: "the-acc") }
plan-held-until = { $recipe } ruht bis Takt { $tick }
plan-waits-until = { $recipe } wartet bis Takt { $tick } auf { CARDS($cards, form: "the-acc") }
plan-use-copy = { $card } nehmen (noch { ticks })
plan-feeds-selected = Liefert dem gewählten Auftrag { CARDS($cards, form: "the-acc") }.
plan-waits-for-selected = Wartet auf { CARDS($cards, form: "the-acc") } vom gewählten Auftrag.

plan-life = { $card }: frei von Takt { $from } bis { $to }.
plan-life-lost = { $card }: frei von Takt { $from } bis { $to }, dann { $fading ->
        [goes-out] erloschen
        [cools] erkaltet
        [flies-off] weggeflogen
       *[wilts] verwelkt
    }.
plan-band = { $card } im Wandel
plan-instant = in Takt { $tick }
plan-at-work = arbeitet { $spells }
plan-spell = von { $from } bis { $to }
plan-more-bands = Kein Platz für { $count ->
        [one] { $count } weiteres Band
       *[other] { $count } weitere Bänder
    }. Halte eine Karte oder wähl ihren Auftrag, um ihr Band zu sehen.
