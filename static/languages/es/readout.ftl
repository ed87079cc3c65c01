readout-clock-stopped = No envejece mientras trabaja.
readout-wanted = La usa la tarea elegida.

readout-on-table = en la mesa
readout-in-stack = { $number ->
        [0] en el taller
       *[other] en el taller { $number }
    }
readout-reserved = carta reservada por { $recipe }
readout-copies = { $count } cartas
readout-life = { ticks } de vida
readout-then = luego { $card }

readout-made-by = Se hace con { $recipes }.
readout-used-by = Se usa en { $recipes }.
readout-in-goal = Es parte de la meta.
readout-turns = Se convierte en { $card } tras { ticks } sin trabajar.
readout-unused = Ninguna receta la usa.

readout-takes = { $recipe } tarda { ticks }.
readout-releases = Usa y libera { $cards }.
readout-gives-back = Devuelve { $cards }.
readout-consumes = Consume { $cards }.
readout-uses-up = Gasta { $cards }.
readout-creates = Crea { $cards }.
readout-makes = Hace { $cards }.
readout-lasts = { $card }: { ticks } de vida.
readout-ready = Se puede iniciar.
readout-running = En marcha.
readout-lacks = { AGREEMENT($cards) ->
        [many] Faltan
       *[one] Falta
    } { $cards }.

readout-made = ya está
readout-in-use = en uso
readout-not-made = por hacer
readout-some-made = { $made } de { $wanted }
readout-more-in-use = hay más en uso
readout-due = se prevé para el turno { $tick }

readout-not-started = Falta iniciar { $recipes }.
readout-will-fade = { CARDS($cards, form: "el", capital: "yes") } se { AGREEMENT($cards) ->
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
    } este turno.
readout-would-fade = { CARDS($cards, form: "el", capital: "yes") } se { AGREEMENT($cards) ->
        [many] { $fading ->
            [goes-out] apagarían
            [cools] enfriarían
            [flies-off] escaparían
           *[wilts] marchitarían
        }
       *[one] { $fading ->
            [goes-out] apagaría
            [cools] enfriaría
            [flies-off] escaparía
           *[wilts] marchitaría
        }
    } el próximo turno.

readout-clock = { plan-clock }, { $standing ->
        [ahead] vista futura
        [won] victoria
        [missed] fuera de plazo
       *[playing] en juego
    }.
readout-goal = Meta: { $parts }.
readout-goal-part = { $card } ({ $state })
readout-workstation = { $number ->
        [0] Taller
       *[other] Taller { $number }
    }: { $state }.
readout-idle = parado
readout-holding = contiene { $cards }
readout-fleeting = { $card } con { ticks } de vida
readout-table = En la mesa: { $cards }.
readout-can-start = Se puede iniciar: { $recipes }.
readout-nothing = nada
