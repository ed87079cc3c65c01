daily-dealing = On distribue…
daily-calendar = Calendrier
daily-earlier = Avant
daily-later = Après
daily-no-more = Il n’y a plus de donnes de ce côté.
daily-about = Les deux donnes se corsent au fil de la semaine, et chaque nuit a ses propres cartes changeantes. Un jour entre dans votre série si vous gagnez l’une des deux, commencée au plus tard ce jour-là.
daily-key-counts = compte pour la série
daily-key-late = gagné après coup
daily-key-half-played = entamé
daily-key-missed = manqué
daily-record = Votre bilan
daily-margins-name = Jours selon l’écart au par
daily-practice = Entraînement

daily-new-deal = Autre donne
daily-another = Une autre
daily-difficulty = Difficulté

daily-name = Jour
nightly-name = Nuit

daily-none = Pas de donne du jour à cette date
nightly-none = Pas de donne de nuit à cette date
daily-todays = Donne du{ "\u00A0" }jour
nightly-tonights = Cette nuit
daily-tab = Donne du jour
nightly-tab = Donne de nuit
daily-tab-done = terminée
daily-tab-given-up = abandonnée
daily-about-tab = Un niveau court, au par affiché
nightly-about-tab = Un niveau plus dur : trois essais pour un par secret
daily-play-today = Jouer la donne du jour
nightly-play-tonight = Jouer la donne de nuit
daily-play-that-day = Jouer la donne de ce jour-là
nightly-play-that-day = Jouer la donne de cette nuit-là
daily-finish = Finir{ "\u00A0" }le { DATETIME($date, day: "numeric", first: "1er") }{ "\u00A0" }{ DATETIME($date, month: "short") }

daily-day-half-played = entamé
daily-day-won = gagné
daily-day-won-late = gagné après coup
daily-day-missed = manqué

daily-streak = Série : { $days ->
        [one] { $days } jour
       *[other] { $days } jours
    }.
daily-at-par = Au par
daily-over-par = +{ ticks }
daily-not-won = Non gagné
daily-days-played = Jours joués
daily-current-streak = Série
daily-longest-streak = Meilleure série
daily-percent = { $percent } %

daily-gentle = facile
daily-medium = moyen
daily-hard = difficile
daily-deals-gentle = Distribue un niveau facile.
daily-deals-medium = Distribue un niveau moyen.
daily-deals-hard = Distribue un niveau difficile.

daily-date-malformed = Une date s’écrit AAAA-MM-JJ, par exemple 2027-03-09.
daily-date-out-of-range = Les donnes vont du { $first } au { $last }.
daily-date-no-month = Il n’y a pas de mois { $month } : les mois vont de 1 à 12.
daily-date-no-day = Il n’y a pas de jour { $day } dans ce mois, qui en compte { $days }.
