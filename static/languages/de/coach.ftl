coach-coach = Ratgeber
coach-hide = OK
coach-ask-for-move = Noch ein „Tipp“ zeigt den nächsten Zug.
coach-ask-for-fault = Noch ein „Tipp“ zeigt, wo.
coach-ask-for-offer = Noch ein „Tipp“, und ich helfe nach.
coach-offer = Ich kann für dich ziehen.
coach-play-move = Zug spielen
coach-wait = Warte einen Takt.
coach-next-play = Spiel nun den Plan.
coach-back-to-opening = Zurück zum Anfang
coach-show-turning-point = Wendepunkt zeigen
coach-rewind-to-it = Zurückspulen
coach-looking-back = Rückblick …
coach-compare = Par-Vergleich
coach-compare-spoiler = Par-Vergleich (mit Lösung)
coach-your-run = Deine Partie
coach-par-schedule = Ein Par-Plan
coach-show-par = Par-Plan zeigen
coach-watch-par = Am Tisch ansehen

coach-finding-par = Suche Par …
coach-par = Par { $par }
coach-no-par = Unlösbar
coach-par-unknown = Par unklar

coach-about-finding-par = Der Löser sucht noch nach Par.
coach-about-par = Par ist der früheste Takt für einen Sieg: hier Takt { $par }. Der Par-Plan verrät die Lösung. Siehst du ihn an, gilt jeder bessere Sieg als „mit Tipp“.
coach-about-no-par = Dieses Rätsel ist unlösbar und hat kein Par.
coach-about-par-unknown = Par ist unklar: Das Rätsel ist zu schwer für den Löser.

coach-thinking = Moment …
coach-par-in-reach = Par ist noch drin: ein Sieg in Takt { $tick }.
coach-par-gone = Par ist dahin, ein Sieg in Takt { $tick } geht noch.
coach-win-in-reach = Ein Sieg in Takt { $tick } geht noch.
coach-impossible = Dieses Rätsel ist unlösbar.
coach-out-of-reach = Von hier aus geht kein Sieg mehr.
coach-too-hard = Unklar: Die Stellung ist zu schwer für den Löser.

# Both are accusative.
coach-prize-par = Par in Takt { $tick }
coach-prize-best = den bestmöglichen Sieg in Takt { $tick }
coach-plan-reaches = Der Plan schafft { $prize }.
coach-plan-can-reach = Der Plan kann noch { $prize } schaffen.
coach-plan-never-wins = Ich finde für diesen Plan keinen Sieg, doch { $prize } schaffst du noch.
coach-plan-has-idle-job = Ein Auftrag startet nie, doch { $prize } schaffst du noch.
coach-plan-is-slow = Der Plan gewinnt frühestens in Takt { $tick }, doch { $prize } schaffst du noch.
coach-keep-none = Es hakt gleich am Anfang.
coach-keep = { $jobs ->
        [1] Der erste Auftrag passt.
       *[other] Die ersten { $jobs } Aufträge passen.
    }

coach-flaw-takes = { $job } nimmt { CARDS($card, form: "the-acc") } weg, und { $recipe } geht leer aus.
coach-flaw-delays = { $job } hält einen wichtigeren Auftrag auf: { $recipe }.
coach-flaw-late = { $job } startet zu spät.
coach-flaw-soon = { $job } startet zu früh.
coach-flaw-copy = { $job } nimmt die falsche Karte ({ $card }).
coach-flaw-needless = { $job } hilft dort nicht.

coach-next-start = Starte nun { $recipe }: { $cards }.
coach-copy = { $card } (noch { ticks })
coach-next-add = Drück nun + neben { $recipe }.
coach-place = Takt { $tick }
coach-place-in-lane = Takt { $tick } an Werkbank { $number }
coach-next-put = Zieh das + neben { $recipe } auf { $place }.
coach-next-shift = Zieh { $job } auf { $place }.
coach-next-remove = Lösch nun { $job }.
coach-next-choose = Wähl für { $job }: { $card } (noch { ticks }).

coach-turning-point-unknown = Der Wendepunkt ist unklar: Das Rätsel ist zu schwer für den Löser.
coach-misstep-started = { $recipe } wurde in Takt { $tick } gestartet.
coach-misstep-nothing = Takt { $tick } verstrich, ohne dass etwas startete.
coach-misstep-idle = In Takt { $tick } stand eine Werkbank still.
coach-gave-up-par = Damit war Par dahin.
coach-gave-up-win = Damit war der Sieg dahin.
