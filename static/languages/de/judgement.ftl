judgement-judging = Das Rätsel wird geprüft …
judgement-good = Gut:
judgement-weak = Schwach:
judgement-suggest = Kniff vorschlagen
judgement-pin = Pflichtrezept für Par
judgement-no-pin = Keines
judgement-stop = Stopp
judgement-searching = Probiere kleine Änderungen …

judgement-obvious-is-par = Der naheliegende Plan (längste Kette zuerst) schafft schon Par.
judgement-obvious-is-late = Der naheliegende Plan (längste Kette zuerst) verfehlt Par: Er gewinnt in Takt { $tick }.
judgement-obvious-fails = Der naheliegende Plan (längste Kette zuerst) verfehlt Par: Er gewinnt nie.
judgement-obvious-unknown = Für einen naheliegenden Plan gibt es zu viele Ketten.

judgement-luck-endless = Der Zufall sagt hier nichts: { $count ->
        [one] { $recipes } verbraucht nichts und lässt sich endlos wiederholen.
       *[other] { $recipes } verbrauchen nichts und lassen sich endlos wiederholen.
    }
judgement-luck-unknown = Zufälliges Spiel hat zu viele Verläufe, um sie zu zählen.
judgement-luck-never = Wahlloses Starten schafft nie Par.
judgement-luck-always = Wahlloses Starten schafft immer oder fast immer Par.
judgement-luck = Wahlloses Starten schafft Par in bis zu { $times } von 100 Fällen.

judgement-needless-pin = { $recipe } ist Pflichtrezept, doch Par braucht es nicht.
judgement-part-recipe = das Rezept { $recipe }
judgement-part-card = 1 × { $card }
judgement-spare = Für Par { $count ->
        [one] entbehrlich
       *[other] jeweils einzeln entbehrlich
    }: { $parts }.
judgement-lures = Den naheliegenden Plan lockt, was für Par { $count ->
        [one] entbehrlich
       *[other] jeweils einzeln entbehrlich
    } ist: { $parts }.
judgement-parts-unknown = Der Löser konnte nicht klären, ob Par jedes Teil braucht.
judgement-all-needed = Par braucht jedes Rezept und jede Karte.

judgement-deadline-is-par = Die Frist ist gleich Par und lässt keinen Spielraum.
judgement-deadline-is-early = Die Frist endet, bevor der naheliegende Plan gewinnt.
judgement-deadline-is-loose = Die Frist liegt { ticks } nach Par und spielt kaum eine Rolle.
judgement-deadline-is-fair = Die Frist lässt { ticks } Spielraum.
judgement-set-deadline = Frist auf { $tick } setzen
judgement-later-win = Mit mehr Zeit geht ein Sieg in Takt { $tick }.

judgement-stopped = Gestoppt, bisher ohne Kniff.
judgement-no-twist-for-pin = Kein Kniff gefunden, bei dem Par das Pflichtrezept braucht.
judgement-no-twist = Kein Kniff gefunden. Nimm noch ein Rezept aus dem Buch und frag erneut.
judgement-twists = { $twists ->
        [one] { $twists } Kniff
       *[other] { $twists } Kniffe
    } gefunden.
judgement-use-twist = Kniff { $number } nehmen
judgement-twist-result = Par { $par }, naheliegender Plan { $obvious }, Frist{ "\u00A0" }{ $deadline }.

judgement-workstations = Nimm { $count ->
        [one] { $count } Werkbank
       *[other] { $count } Werkbänke
    }
judgement-add-card = Leg 1 × { $card } auf den Tisch
judgement-remove-card = Nimm 1 × { $card } vom Tisch
judgement-add-recipe = Nimm das Rezept { $recipe } dazu
judgement-add-goal = Nimm 1 × { $card } ins Ziel auf
judgement-add-recipe-and-goal = Nimm das Rezept { $recipe } dazu und 1 × { $card } ins Ziel auf
judgement-remove-goal = Streich 1 × { $card } aus dem Ziel
judgement-ticks = Lass { $recipe } { ticks } dauern
judgement-lasts = Lass { CARDS($card, form: "the-acc") } { ticks } halten
judgement-with-cards = { $change }. Leg außerdem { CARDS($cards, form: "a-acc") } auf den Tisch.
