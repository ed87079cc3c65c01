readout-clock-stopped = Bei der Arbeit altert diese Karte nicht.
readout-wanted = Der gewählte Auftrag nimmt diese Karte.

readout-on-table = auf dem Tisch
readout-in-stack = { $number ->
        [0] auf der Werkbank
       *[other] auf Werkbank { $number }
    }
readout-reserved = belegt durch { $recipe }
readout-copies = { $count } Karten
readout-life = noch { ticks }
readout-then = dann { $card }

readout-made-by = Entsteht durch { $recipes }.
readout-used-by = Benötigt für { $recipes }.
readout-in-goal = Gehört zum Ziel.
readout-turns = Wird nach { $ticks ->
        [one] { $ticks } Takt
       *[other] { $ticks } Takten
    } ohne Arbeit zu { CARDS($card, form: "a-dat") }.
readout-unused = Kein Rezept braucht diese Karte.

readout-takes = { $recipe } dauert { ticks }.
readout-releases = Belegt und gibt wieder frei: { $cards }.
readout-gives-back = Gibt { CARDS($cards, form: "the-acc") } wieder frei.
readout-consumes = Verbraucht { CARDS($cards, form: "a-acc") }.
readout-uses-up = Verbraucht { CARDS($cards, form: "a-acc") }.
readout-creates = Erzeugt { CARDS($cards, form: "a-acc") }.
readout-makes = Ergibt { CARDS($cards, form: "a-acc") }.
readout-lasts = { $card } { AGREEMENT($card) ->
        [many] halten
       *[one] hält
    } { ticks }.
readout-ready = Startklar.
readout-running = Läuft.
readout-lacks = Fehlt noch: { $cards }.

readout-made = vorhanden
readout-in-use = in Gebrauch
readout-not-made = noch nicht da
readout-some-made = { $made } von { $wanted }
readout-more-in-use = weitere in Gebrauch
readout-due = geplant für Takt { $tick }

readout-not-started = { $recipes } { $count ->
        [one] läuft
       *[other] laufen
    } noch nicht.
readout-will-fade = { CARDS($cards, form: "the", capital: "yes") } { AGREEMENT($cards) ->
        [many] { $fading ->
            [goes-out] erlöschen in diesem Takt
            [cools] erkalten in diesem Takt
            [flies-off] fliegen in diesem Takt weg
           *[wilts] welken in diesem Takt
        }
       *[one] { $fading ->
            [goes-out] erlischt in diesem Takt
            [cools] erkaltet in diesem Takt
            [flies-off] fliegt in diesem Takt weg
           *[wilts] welkt in diesem Takt
        }
    }.
readout-would-fade = { CARDS($cards, form: "the", capital: "yes") } { AGREEMENT($cards) ->
        [many] würden
       *[one] würde
    } im nächsten Takt { $fading ->
        [goes-out] erlöschen
        [cools] erkalten
        [flies-off] wegfliegen
       *[wilts] welken
    }.

readout-clock = { plan-clock }, { $standing ->
        [ahead] Vorschau
        [won] gewonnen
        [missed] verpasst
       *[playing] Partie läuft
    }.
readout-goal = Ziel: { $parts }.
readout-goal-part = { $card } { $state }
readout-workstation = { $number ->
        [0] Werkbank
       *[other] Werkbank { $number }
    }: { $state }.
readout-idle = frei
readout-holding = darauf { $cards }
readout-fleeting = { $card } (noch { ticks })
readout-table = Auf dem Tisch: { $cards }.
readout-can-start = Startklar: { $recipes }.
readout-nothing = nichts
