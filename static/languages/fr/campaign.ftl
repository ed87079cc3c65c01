campaign-coast = La côte
campaign-next-level = Niveau suivant
campaign-next-summit = Sommet suivant
campaign-to-coast = Retour à la côte
campaign-skip = Passer
campaign-play-on = Continuer
campaign-play-daily = Donne du jour
campaign-make-level = Créer un niveau
campaign-summit = Sommet
campaign-summit-preface = Un sommet.

campaign-summit-mark = sommet
campaign-next = à suivre
campaign-lesson = leçon
campaign-half-played = entamé

campaign-tally = Lumières allumées : { $lit } sur { $all }, dont { $at_par } au par. L’ordre est libre.
campaign-mastery = Sommets : { $summits } sur { $all_summits }. Étoiles : { $stars } sur { $all_stars }.

campaign-best-par = par { $tick }
campaign-best-tick = tour { $tick }
campaign-best-hinted = indice

campaign-a-summit = un sommet
campaign-won = gagné au tour { $tick }
campaign-won-at-par = gagné au tour { $tick }, au par
campaign-with-a-hint = avec un indice
campaign-not-won = pas encore gagné
campaign-make-wish-in = Faire un vœu dans « { $title } »
campaign-wish-came-true-in = Vœu exaucé dans « { $title } »

campaign-all-at-par = Tout brille au par : on ne fait pas mieux.
campaign-some-late = Certaines lumières brilleraient plus fort au par.

act-dusk-to-midnight = Du crépuscule à minuit
act-midnight-to-dawn = De minuit à l’aube
chapter-garden-paths = Les allées du jardin
    .idea = Choisir sa voie, et profiter des restes
chapter-working-together = Tous à l’ouvrage
    .idea = Plusieurs ateliers tournent à la fois
chapter-busy-hands = Les mains prises
    .idea = Ouvrier ou outil, une tâche à la fois
chapter-fleeting-things = Choses fugaces
    .idea = Des cartes s’effacent, des tâches attendent
chapter-harbour-lights = Les feux du port
    .idea = Tout ce que vous avez appris, réuni
chapter-the-night-garden = Le jardin de nuit
    .idea = Certaines cartes se transforment
chapter-keeping-watch = De quart
    .idea = Une carte au travail ne vieillit pas
chapter-time-and-tide = Flux et reflux
    .idea = Bateaux et marées reviennent toujours
chapter-daybreak = Le point du jour
    .idea = Une lumière peut rappeler le Bateau

ending-1 = Toute la côte s’illumine
    .story = De la fenêtre de la chaumière jusqu’au phare, toutes les lumières brillent, et le dernier bateau a trouvé le port. Assis sur la digue, la Jardinière, l’Artisan et l’Enfant laissent, pour une fois, passer un tour sans rien lancer.
    .picture = Vos lumières s’allument une à une sur la côte obscure, puis le phare lance son faisceau.
    .see = Voir la côte illuminée
    .see-again = Revoir la côte illuminée
ending-2 = Le soleil est levé
    .story = Le Bateau rentre avec la marée du matin, le long des lumières que vous avez entretenues. On porte l’Enfant au lit, les Bourgeons s’ouvrent sans que personne ne compte les tours, et le Gardien, enfin libre de dormir tout son soûl, n’a plus sommeil.
    .picture = Vos lumières s’allument une à une sur la côte. Le Bateau rentre, et le soleil se lève.
    .see = Voir le soleil se lever
    .see-again = Revoir le soleil se lever
ending-3 = Plus rien à souhaiter
    .story = Un feu brûle sur chaque sommet, et chaque vœu a son étoile. Tout le port sort lâcher ses lanternes, et même le ciel est de la fête. Merci d’avoir veillé sur les lumières.
    .picture = Des feux sur les sommets, des étoiles au-dessus des lampes, et des lanternes qui montent vers l’aurore boréale.
    .see = Voir les lanternes
    .see-again = Revoir les lanternes
