guidance-dismiss = Compris

guidance-drag = Pour { $recipe }, glissez { CARDS($cards, form: "le") } dans l’atelier, ou touchez chaque carte.
guidance-take-back = { $recipe } n’utilise pas { CARDS($cards, form: "le") }. Touchez une carte pour la reprendre.
guidance-start = La pile est prête pour { $recipe }. Appuyez sur Lancer.
guidance-tick = Le bouton Tour fait passer le temps. { $recipe } finit dans { ticks }.
guidance-stuck = Rien ne peut démarrer. Annulez un coup.
guidance-won = La lumière brille. Vous savez jouer !
guidance-missed = Rien n’est perdu : annulez, ou choisissez un tour passé sur la frise.

guidance-plus = Planifiez une recette avec son +. Ses cartes rondes reviennent, pas les carrées.
guidance-plus-again = La table suit votre plan : voici le tour { $tick }. Planifiez la suite avec les +.
guidance-wins = Ce plan gagne au tour { $tick }.
guidance-par = Le par, score idéal, est de { $par }.
guidance-other-lane = Glissez la 1re barre sur l’autre ligne.
guidance-bars = La table suit le plan. Ajoutez des tâches, et glissez leurs barres.
guidance-until-it-wins = Ajoutez et déplacez des tâches. Le plan gagne ? Jouez-le.
guidance-play = Le plan vous plaît ? Appuyez sur Jouer. Le par est la victoire la plus rapide.
guidance-play-par = C’est le par. Appuyez sur Jouer.
guidance-play-or-drag = C’est le par, imbattable. Glissez une barre, ou appuyez sur Jouer.
