forecast-joint-win = { ", " }
forecast-joint-trouble = { ": " }

forecast-wins = Plan gewinnt in Takt { $tick }
forecast-under-par = { $ticks } unter Par
forecast-at-par = mit Par
forecast-over-par = { $ticks } über Par

forecast-nothing = Nichts geplant
forecast-lacks = Noch { AGREEMENT($cards) ->
        [many] fehlen
       *[one] fehlt
    } { CARDS($cards, form: "a") }
forecast-lacks-several = Noch fehlen { $count } Karten
forecast-lacking = { CARDS($cards, form: "a") }
forecast-late = { $recipe } kommt zu spät
forecast-ends-late = Ende in Takt { $tick }, nach der Frist
forecast-stuck = { $recipe } stockt

forecast-nothing-makes = Nichts im Plan liefert dafür { CARDS($card, form: "a-acc") }
forecast-twin-uses-up = Ein anderer Auftrag ({ $recipe }) verbraucht { CARDS($card, form: "the-acc") }
forecast-other-uses-up = { $recipe } verbraucht { CARDS($card, form: "the-acc") }
forecast-faded = { CARDS($card, form: "the", capital: "yes") } { AGREEMENT($card) ->
        [many] { $fading ->
            [goes-out] erloschen
            [cools] erkalteten
            [flies-off] entflogen
           *[wilts] welkten
        }
       *[one] { $fading ->
            [goes-out] erlosch
            [cools] erkaltete
            [flies-off] entflog
           *[wilts] welkte
        }
    } in Takt { $tick }
forecast-will-fade = { CARDS($card, form: "the", capital: "yes") } { AGREEMENT($card) ->
        [many] { $fading ->
            [goes-out] erlöschen in Takt { $tick }
            [cools] erkalten in Takt { $tick }
            [flies-off] fliegen in Takt { $tick } weg
           *[wilts] welken in Takt { $tick }
        }
       *[one] { $fading ->
            [goes-out] erlischt in Takt { $tick }
            [cools] erkaltet in Takt { $tick }
            [flies-off] fliegt in Takt { $tick } weg
           *[wilts] welkt in Takt { $tick }
        }
    }
forecast-turned = { CARDS($card, form: "the", capital: "yes") } { AGREEMENT($card) ->
        [many] wurden
       *[one] wurde
    } in Takt { $tick } zu { CARDS($into, form: "a-dat") }
forecast-will-turn = { CARDS($card, form: "the", capital: "yes") } { AGREEMENT($card) ->
        [many] werden
       *[one] wird
    } in Takt { $tick } zu { CARDS($into, form: "a-dat") }
forecast-out-of-step = { $card } und { $other } sind nie zugleich da
forecast-waits-for = { $recipe } müsste { CARDS($card, form: "a-acc") } liefern, startet aber nie
forecast-no-time = Die Zeit reicht nicht
