guidance-dismiss = Compris

guidance-drag = Pour { $recipe }, touchez ou glissez dans l’atelier { CARDS($cards, form: "le") }.
guidance-take-back = { $recipe } n’utilise pas { CARDS($cards, form: "le") }. Touchez une carte pour la reprendre.
guidance-start = La pile est prête pour { $recipe }. Appuyez sur Lancer.
guidance-tick = Le bouton Tour fait passer le temps. { $recipe } finit dans { ticks }.
guidance-stuck = Rien ne peut démarrer. Annuler reprend un coup.
guidance-won = La lumière brille. Voilà toutes les règles.
guidance-missed = Rien n’est perdu : annulez, ou choisissez un tour passé sur la frise.

guidance-plus = Le + d’une recette l’ajoute au plan. Cartes rondes : elles reviennent. Carrées : dépensées.
guidance-plus-again = La table suit le plan : voici le tour { $tick }. Ajoutez la suite avec +.
guidance-wins = Cela gagne au tour { $tick }.
guidance-par = Au mieux, c’est { $par } : le par.
guidance-other-lane = Glissez la 1re barre sur l’autre ligne.
guidance-bars = La table suit le plan. Ajoutez des tâches, et glissez leurs barres.
guidance-until-it-wins = Ajoutez et déplacez des tâches. Le plan gagne ? Jouez-le.
guidance-play = Le plan vous plaît ? Appuyez sur Jouer. Le par, c’est gagner au plus tôt.
guidance-play-par = C’est le par. Appuyez sur Jouer.
guidance-play-or-drag = C’est le par, imbattable. Glissez une barre, ou appuyez sur Jouer.
