plan-timeline = Frise
plan-play = Jouer le plan

plan-play-in-short = Jouer
plan-pause = Pause
plan-clear = Vider le plan
plan-job-tools = Tâche choisie
plan-earlier = Plus tôt
plan-later = Plus tard
plan-up = En haut
plan-down = En bas
plan-takes = Prend
plan-free = Sans délai
plan-remove = Retirer
plan-done = Fini
plan-deadline = échéance
plan-playhead = Curseur

plan-now = ici
plan-looking-ahead = Aperçu
plan-would-rewind = Lâchez pour revenir ici
plan-back-to-now = Retour au présent

plan-waits = attend
plan-held = délai
plan-late = retard
plan-how-to-move = Les flèches la déplacent, Suppr la retire.

plan-clock = Tour { $tick } sur { $deadline }
plan-rewind-to = Revenir au tour { $tick }
plan-playhead-ahead = Tour { $tick }, aperçu
plan-playhead-now = Tour { $tick }, présent

plan-add = Planifier { $recipe }
plan-duration = Prend { ticks }.
plan-would-start = Démarrerait au tour { $tick }.
plan-would-start-in-lane = Démarrerait au tour { $tick }, à l’atelier { $number }.
plan-would-not-start = Ne démarrerait pas, ou bloquerait une autre tâche.

plan-job = Tâche : { $job }
plan-lane = atelier { $number }
plan-span = tours { $from } à { $to }
plan-is-done = finie
plan-is-running = en cours
plan-is-planned = prévue
plan-is-held = prévue et différée
plan-is-stuck = bloquée : { $why }
plan-is-blocked = en attente derrière une tâche bloquée
plan-is-needless = inutile
plan-is-late = après l’échéance
plan-is-hinted = prochaine tâche selon l’indice
plan-is-possible = si elle est planifiée

plan-gap-held = Différée au tour { $tick }
plan-gap-waits = Attend { CARDS($cards, form: "le") }
plan-held-until = { $recipe } patiente jusqu’au tour { $tick }
plan-waits-until = { $recipe } attend { CARDS($cards, form: "le") } jusqu’au tour { $tick }
plan-use-copy = Prendre la carte { $card } qui a encore { ticks }
plan-feeds-selected = Fournit { CARDS($cards, form: "le") } à la tâche choisie.
plan-waits-for-selected = Attend que la tâche choisie fournisse { CARDS($cards, form: "le") }.

plan-life = { $card } : au repos du tour { $from } au tour { $to }.
plan-life-lost = { $card } : au repos du tour { $from } au tour { $to }, avant de { $fading ->
        [goes-out] s’éteindre
        [cools] refroidir
        [flies-off] s’envoler
       *[wilts] se faner
    }.
plan-band = { $card }, et ses transformations
plan-instant = au tour { $tick }
plan-at-work = au travail { $spells }
plan-spell = de { $from } à { $to }
plan-more-bands = La place manque pour { $count ->
        [one] { $count } autre bande
       *[other] { $count } autres bandes
    }. Maintenez une carte, ou choisissez sa tâche, pour voir la sienne.
