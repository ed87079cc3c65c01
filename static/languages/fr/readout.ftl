readout-clock-stopped = Au travail, cette carte ne vieillit pas.
readout-wanted = La tâche choisie prend cette carte.

readout-on-table = sur la table
readout-in-stack = { $number ->
        [0] à l’atelier
       *[other] à l’atelier { $number }
    }
readout-reserved = carte réservée par { $recipe }
readout-copies = { $count } cartes
readout-life = encore { ticks }
readout-then = puis { $card }

readout-made-by = S’obtient avec { $recipes }.
readout-used-by = Sert pour { $recipes }.
readout-in-goal = Fait partie de l’objectif.
readout-turns = Devient { $card } après { ticks } de repos.
readout-unused = Ne sert à aucune recette.

readout-takes = { $recipe } prend { ticks }.
readout-releases = Utilise puis libère { CARDS($cards, form: "un") }.
readout-gives-back = Utilise puis rend { CARDS($cards, form: "le") }.
readout-consumes = Consomme { CARDS($cards, form: "un") }.
readout-uses-up = Dépense { CARDS($cards, form: "un") }.
readout-creates = Crée { CARDS($cards, form: "un") }.
readout-makes = Donne { CARDS($cards, form: "un") }.
readout-lasts = { CARDS($card, form: "le", capital: "yes") } { AGREEMENT($card) ->
        [many] durent
       *[one] dure
    } { ticks }.
readout-ready = Peut démarrer.
readout-running = En cours.
readout-lacks = Il manque { CARDS($cards, form: "un") }.

readout-made = c’est fait
readout-in-use = au travail
readout-not-made = à faire
readout-some-made = { $made } sur { $wanted }
readout-more-in-use = d’autres au travail
readout-due = au plan pour le tour { $tick }

readout-not-started = { $recipes } { $count ->
        [one] reste
       *[other] restent
    } à lancer.
readout-will-fade = { CARDS($cards, form: "le", capital: "yes") } { AGREEMENT($cards) ->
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
    } à ce tour.
readout-would-fade = { CARDS($cards, form: "le", capital: "yes") } { AGREEMENT($cards) ->
        [many] { $fading ->
            [goes-out] s’éteindraient
            [cools] refroidiraient
            [flies-off] s’envoleraient
           *[wilts] se faneraient
        }
       *[one] { $fading ->
            [goes-out] s’éteindrait
            [cools] refroidirait
            [flies-off] s’envolerait
           *[wilts] se fanerait
        }
    } au tour suivant.

readout-clock = { plan-clock }, { $standing ->
        [ahead] aperçu
        [won] partie gagnée
        [missed] échéance manquée
       *[playing] partie en cours
    }.
readout-goal = Objectif : { $parts }.
readout-goal-part = { $card } ({ $state })
readout-workstation = { $number ->
        [0] Atelier
       *[other] Atelier { $number }
    } : { $state }.
readout-idle = libre
readout-holding = contient { $cards }
readout-fleeting = { $card } (encore { ticks })
readout-table = Sur la table : { $cards }.
readout-can-start = On peut lancer : { $recipes }.
readout-nothing = rien
