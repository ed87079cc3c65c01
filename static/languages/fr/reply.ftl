reply-played-to = Plan joué jusqu’au tour { $tick }. Vous pouvez annuler.
reply-rewound = Retour au tour { $tick }.
reply-jobs-are-back = La suite retourne dans le plan.
reply-reset = Retour au départ. Annuler vous rend la partie.
reply-at-workstation = À l’atelier { $number }.
reply-duplicate = Doublon ignoré : cet identifiant a déjà été vu.
reply-it-needs = Il manque encore { CARDS($cards, form: "un") }.
reply-recipe-needs = Pour { $recipe }, il manque { CARDS($cards, form: "un") }.
reply-laid-out-already = Tout est déjà prêt pour lancer { $recipe }.
reply-won-by-then = Le plan a déjà gagné. Jouez-le, ou reculez le curseur.
reply-time-up-by-then = L’échéance serait passée. Reculez le curseur.
reply-all-busy = Aucun atelier n’est libre.
reply-removed = { $recipe } quitte le plan.
reply-cleared = Plan vidé. Annuler vous le rend.
reply-no-further = Cette tâche ne peut pas aller plus loin.
reply-plan-is-full = Le plan est plein. Retirez une tâche.
reply-plan-is-empty = Planifiez d’abord une recette avec son +.
reply-nothing-starts = Aucune tâche ne peut démarrer.
reply-now = Voici le présent, tour { $tick }.
reply-paused = Pause au tour { $tick }.
reply-only-watched = Vous n’avez fait que regarder. Repartez à zéro, et à vous !
reply-opened = La tentative est sur la table. Annuler rend la précédente.
reply-watching = Vous regardez depuis le départ. Votre table est gardée.
reply-stopped-watching = Vous retrouvez votre table.

reply-undid = Vous annulez { reply-deed }.
reply-redid = Vous rétablissez { reply-deed }.
reply-deed = { $deed ->
        [move] le coup
        [start] le lancement
        [tick] le tour
        [ahead] le coup, et les tours joués jusque-là
        [play] l’exécution du plan
        [edit] la retouche du plan
        [rewind] le retour en arrière
        [reset] la remise à zéro
        [open] l’ouverture de la tentative
       *[step] la dernière action
    }

reply-aimed = Les cartes iront à { $number ->
        [0] l’atelier
       *[other] l’atelier { $number }
    }.
reply-placed = { CARDS($cards, form: "le", capital: "yes") } { AGREEMENT($cards) ->
        [many] sont
       *[one] est
    } à { $number ->
        [0] l’atelier
       *[other] l’atelier { $number }
    }.
reply-taken = { CARDS($cards, form: "le", capital: "yes") } { AGREEMENT($cards) ->
        [many] reviennent
       *[one] revient
    } sur la table.
reply-ready = { $recipe } peut démarrer.

reply-when = au tour { $tick }
reply-when-late = au tour { $tick }, après l’échéance
reply-recipe-does = { $recipe } { reply-work }, puis donne { CARDS($made, form: "un") }.
reply-job-does = { $recipe } { reply-work }, puis donne { CARDS($made, form: "un") } { $when }.
reply-work = { $has ->
        [workers] occupe { CARDS($workers, form: "le") }
        [parts] dépense { CARDS($parts, form: "un") }
       *[both] occupe { CARDS($workers, form: "le") }, dépense { CARDS($parts, form: "un") }
    }
reply-job-did = { $recipe } a { $has ->
        [workers] occupé { CARDS($workers, form: "le") }
        [parts] dépensé { CARDS($parts, form: "un") }
       *[both] occupé { CARDS($workers, form: "le") }, dépensé { CARDS($parts, form: "un") }
    }, puis donné { CARDS($made, form: "un") } { $when }.
reply-job-is-held = { $recipe } patiente jusqu’au tour { $tick }, et donne { CARDS($made, form: "un") } { $when }.
reply-job-waits = { $recipe } attend { CARDS($cards, form: "le") } jusqu’au tour { $tick }, et donne { CARDS($made, form: "un") } { $when }.
reply-job-will-make = { $recipe } donnera { CARDS($made, form: "un") } { $when }.
reply-job-is-stuck = { $recipe } bloque aussi : { $why }.
reply-job-is-blocked = { $recipe } attend derrière une tâche bloquée.
reply-job-is-needless = { $recipe } est inutile : le plan gagne avant.

reply-by-tick = Au tour { $tick } : { $story }
reply-made = { $recipe } donne { CARDS($made, form: "un") }
reply-made-gap = { " ; " }
reply-made-and-freed = { $recipe } donne { CARDS($made, form: "un") } et libère { CARDS($freed, form: "le") }.
reply-going = { $recipe } finit dans { ticks }
reply-tick-going = Tour { $tick } : { $jobs }.
reply-tick-idle = Le tour { $tick } passe sans rien en cours.
reply-tick-ahead-idle = rien en cours depuis le tour d’avant.
reply-faded = { CARDS($card, form: "le", capital: "yes") } { AGREEMENT($card) ->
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
    }.
reply-turned = { CARDS($card, form: "le", capital: "yes") } { AGREEMENT($card) ->
        [many] deviennent
       *[one] devient
    } { $into }.
reply-would-win = L’objectif serait atteint.
reply-would-miss = Il serait trop tard.
reply-won = Objectif atteint.
reply-missed = Temps écoulé.
