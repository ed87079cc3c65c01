forecast-joint-win = { ", " }
forecast-joint-trouble = { ": " }

forecast-wins = Ganarías en el turno { $tick }
forecast-under-par = { $ticks } bajo par
forecast-at-par = al par
forecast-over-par = { $ticks } sobre par

forecast-nothing = Aún no hay plan
forecast-lacks = { AGREEMENT($cards) ->
        [many] Faltan
       *[one] Falta
    } { CARDS($cards, form: "un") }
forecast-lacks-several = Faltan { $count } cartas
forecast-lacking = { CARDS($cards, form: "un") }
forecast-late = { $recipe } llega tarde
forecast-ends-late = acaba en el turno { $tick }, fuera de plazo
forecast-stuck = { $recipe } se atasca

forecast-nothing-makes = nada en el plan le da { CARDS($card, form: "un") }
forecast-twin-uses-up = otro { $recipe } gasta { CARDS($card, form: "el") }
forecast-other-uses-up = { $recipe } gasta { CARDS($card, form: "el") }
forecast-faded = { CARDS($card, form: "el") } se { AGREEMENT($card) ->
        [many] { $fading ->
            [goes-out] apagaron
            [cools] enfriaron
            [flies-off] escaparon
           *[wilts] marchitaron
        }
       *[one] { $fading ->
            [goes-out] apagó
            [cools] enfrió
            [flies-off] escapó
           *[wilts] marchitó
        }
    } en el turno { $tick }
forecast-will-fade = { CARDS($card, form: "el") } se { AGREEMENT($card) ->
        [many] { $fading ->
            [goes-out] apagan
            [cools] enfrían
            [flies-off] escapan
           *[wilts] marchitan
        }
       *[one] { $fading ->
            [goes-out] apaga
            [cools] enfría
            [flies-off] escapa
           *[wilts] marchita
        }
    } en el turno { $tick }
forecast-turned = { CARDS($card, form: "el") } { AGREEMENT($card) ->
        [many] pasaron
       *[one] pasó
    } a ser { $into } en el turno { $tick }
forecast-will-turn = { CARDS($card, form: "el") } { AGREEMENT($card) ->
        [many] serán
       *[one] será
    } { $into } en el turno { $tick }
forecast-out-of-step = nunca hay { $card } a la vez que { $other }
forecast-waits-for = espera { CARDS($card, form: "un") } de { $recipe }, que nunca empieza
forecast-no-time = no queda tiempo
