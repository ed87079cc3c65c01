forecast-joint-win = { ", " }
forecast-joint-trouble = { " : " }

forecast-wins = Gagnerait au tour { $tick }
forecast-under-par = par − { $ticks }
forecast-at-par = au par
forecast-over-par = par + { $ticks }

forecast-nothing = Rien n’est prévu
forecast-lacks = Il manque { CARDS($cards, form: "un") }
forecast-lacks-several = Il manque { $count } cartes
forecast-lacking = { CARDS($cards, form: "un") }
forecast-late = { $recipe } finit trop tard
forecast-ends-late = fin au tour { $tick }, après l’échéance
forecast-stuck = { $recipe } bloque

forecast-nothing-makes = rien dans le plan ne lui fournit { CARDS($card, form: "le") }
forecast-twin-uses-up = une autre tâche { $recipe } dépense { CARDS($card, form: "le") }
forecast-other-uses-up = { $recipe } dépense { CARDS($card, form: "le") }
forecast-faded = { CARDS($card, form: "le") } { AGREEMENT($card) ->
        [many] { $fading ->
            [goes-out] s’éteignent
            [cools] refroidissent
            [flies-off] s’envolent
           *[wilts] se fanent
        }
       *[one] { $fading ->
            [goes-out] s’éteint
            [cools] refroidit
            [flies-off] s’envole
           *[wilts] se fane
        }
    } dès le tour { $tick }
forecast-will-fade = { CARDS($card, form: "le") } { AGREEMENT($card) ->
        [many] { $fading ->
            [goes-out] s’éteindront
            [cools] refroidiront
            [flies-off] s’envoleront
           *[wilts] se faneront
        }
       *[one] { $fading ->
            [goes-out] s’éteindra
            [cools] refroidira
            [flies-off] s’envolera
           *[wilts] se fanera
        }
    } au tour { $tick }
forecast-turned = { CARDS($card, form: "le") } { AGREEMENT($card) ->
        [many] deviennent
       *[one] devient
    } { $into } dès le tour { $tick }
forecast-will-turn = { CARDS($card, form: "le") } { AGREEMENT($card) ->
        [many] deviendront
       *[one] deviendra
    } { $into } au tour { $tick }
forecast-out-of-step = { CARDS($card, form: "le") } et { CARDS($other, form: "le") } ne coïncident jamais
forecast-waits-for = il lui faut { CARDS($card, form: "un") }, mais { $recipe } ne démarre jamais
forecast-no-time = le temps manque
