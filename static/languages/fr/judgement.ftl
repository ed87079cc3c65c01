judgement-judging = Examen du niveau…
judgement-good = Bien :
judgement-weak = Faible :
judgement-suggest = Proposer une variante
judgement-pin = Imposer une recette pour le par
judgement-no-pin = Aucune
judgement-stop = Arrêter
judgement-searching = Essai de petites retouches…

judgement-obvious-is-par = Le plan évident (la plus longue chaîne d’abord) atteint déjà le par.
judgement-obvious-is-late = Le plan évident (la plus longue chaîne d’abord) manque le par : il gagne au tour { $tick }.
judgement-obvious-fails = Le plan évident (la plus longue chaîne d’abord) manque le par : il ne gagne jamais.
judgement-obvious-unknown = Il y a trop de chaînes pour suivre un plan évident.

judgement-luck-endless = Le hasard n’apprend rien ici : { $count ->
        [one] { $recipes } ne dépense rien, et peut donc se répéter sans fin.
       *[other] { $recipes } ne dépensent rien, et peuvent donc se répéter sans fin.
    }
judgement-luck-unknown = Au hasard, il y a trop de parties possibles pour les compter.
judgement-luck-never = En jouant au hasard, on n’atteint jamais le par.
judgement-luck-always = En jouant au hasard, on atteint le par à tous les coups, ou presque.
judgement-luck = En jouant au hasard, on atteint le par jusqu’à { $times } fois sur 100.

judgement-needless-pin = La recette { $recipe } est imposée, mais le par s’en passe.
judgement-part-recipe = la recette { $recipe }
judgement-part-card = une carte { $card }
judgement-spare = { $count ->
        [one] Superflu pour le par
       *[other] Superflu pour le par, au choix
    } : { $parts }.
judgement-lures = Le plan évident se laisse tenter par ce dont le par se passe : { $count ->
        [one] { $parts }
       *[other] un élément au choix parmi { $parts }
    }.
judgement-parts-unknown = Le solveur n’a pas pu dire si tout est nécessaire au par.
judgement-all-needed = Le par exige toutes les recettes et toutes les cartes.

judgement-deadline-is-par = L’échéance tombe sur le par : aucune marge pour le manquer de peu.
judgement-deadline-is-early = L’échéance tombe avant la victoire du plan évident.
judgement-deadline-is-loose = L’échéance tombe { ticks } après le par : elle ne pèse guère.
judgement-deadline-is-fair = L’échéance laisse { ticks } de marge.
judgement-set-deadline = Fixer l’échéance à { $tick }
judgement-later-win = Avec plus de temps, on peut gagner au tour { $tick }.

judgement-stopped = Recherche arrêtée, sans variante trouvée.
judgement-no-twist-for-pin = Aucune variante trouvée où le par exige la recette imposée.
judgement-no-twist = Aucune variante trouvée. Prenez une autre recette dans le livre, et réessayez.
judgement-twists = { $twists ->
        [one] { $twists } variante trouvée
       *[other] { $twists } variantes trouvées
    }.
judgement-use-twist = Choisir la nº { $number }
judgement-twist-result = Par { $par }, plan évident { $obvious }, échéance{ "\u00A0" }{ $deadline }.

judgement-workstations = Passer à { $count ->
        [one] { $count } atelier
       *[other] { $count } ateliers
    }
judgement-add-card = Ajouter une carte { $card } sur la table
judgement-remove-card = Retirer une carte { $card } de la table
judgement-add-recipe = Ajouter la recette { $recipe }
judgement-add-goal = Ajouter une carte { $card } à l’objectif
judgement-add-recipe-and-goal = Ajouter la recette { $recipe }, et sa carte { $card } à l’objectif
judgement-remove-goal = Retirer une carte { $card } de l’objectif
judgement-ticks = Passer { $recipe } à { ticks }
judgement-lasts = Faire durer { CARDS($card, form: "le") } { ticks }
judgement-with-cards = { $change }, avec { $cards } sur la table.
