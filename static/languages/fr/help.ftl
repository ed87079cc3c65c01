help-title = Comment jouer
help-planning = Appuyez sur + pour planifier une tâche, puis glissez-la sur la frise. La table montre le tour sous le curseur, et un coup à la main joue d’abord le plan jusque-là.
help-turning = Leur temps écoulé, certaines cartes se transforment, comme le montrent leurs bandes. Une carte au travail ne vieillit pas : sa bande est hachurée.
help-two-ways = « Première lueur », de deux façons
help-watching-is-a-hint = Regarder compte comme un indice.
help-open-first-light = Ouvrir « Première lueur »
help-technical = Détails techniques
help-order-heading = Le déroulement d’un tour
help-event-log = Journal des événements
help-about-events = Chaque coup est un événement doté de son identifiant, le plus récent en tête. Un identifiant déjà vu est ignoré : un tour ne compte jamais double.
help-no-events = Aucun événement. Jouez un coup, il s’affichera ici.
help-send-again = Renvoyer
help-earlier-events = Voir les événements antérieurs

help-time = Le temps ne passe que si vous appuyez sur Tour. Déplacer une carte ou lancer une recette n’en prend pas.
help-recipes = Dans une recette, une carte ronde vous revient, une carrée est dépensée. Les petits traits comptent ses tours.

help-on-time = À temps
    .watch = Regarder la partie à temps
    .first = Cultiver démarre d’emblée, et arrive à 1 sur 2.
    .second = La Fleur est faite. Lanterne démarre.
    .third = Le Fanal est fait : gagné.
help-late = En retard
    .watch = Regarder la partie en retard
    .first = Rien en cours. Cultiver démarre ensuite.
    .second = Cultiver arrive à 1 sur 2.
    .third = Une Fleur, mais pas de Fanal : manqué.

help-order-ageing = Les cartes libres à durée limitée vieillissent d’un tour. Celles dont le temps est écoulé disparaissent ou se transforment.
help-order-work = Chaque recette en cours avance d’un tour. Si elle s’achève, ses cartes consommées quittent le jeu, et ses cartes libérées ou créées vont sur la table.
help-order-win = Si toutes les cartes de l’objectif sont libres, vous gagnez.
help-order-miss = Sinon, si ce tour est l’échéance, elle est manquée.

help-applied = appliqué
help-rejected = refusé
help-duplicate = doublon
help-event-place = poser { $count ->
        [one] la carte
       *[other] les cartes
    } { $numbers }
help-event-take = reprendre { $count ->
        [one] la carte
       *[other] les cartes
    } { $numbers }
help-event-start = lancer
help-event-tick = tour
help-event-reset = à zéro
help-event-rewind = revenir au tour { $tick }
help-event-undo = annuler
help-event-redo = rétablir
