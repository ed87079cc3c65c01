faults-brief = Aufgabe
faults-hint = Wink
faults-insight = Erkenntnis
faults-go-to = Zum Feld „{ $field }“
faults-needs-a-card = „{ $field }“ braucht mindestens eine Karte.
faults-needs-a-recipe = Das Rätsel braucht mindestens ein Rezept.
faults-is-empty = „{ $field }“ ist leer.
faults-has-too-many = „{ $field }“ hat { $found } { fault-things }, erlaubt sind { $most }.
faults-needs-a-number = „{ $field }“ muss eine ganze Zahl von 1 bis { $most } sein.
faults-has-no-such-card = Das Rätsel hat keine Karte { $card }. Die nächste Änderung verwirft ihre Angaben.
faults-described-twice = Die Datei beschreibt { $card } doppelt. Die nächste Änderung behält den ersten Eintrag.
faults-needs-a-lifetime = „{ $field }“ braucht eine { editor-lifetime }: Sie sagt, wann sich die Karte wandelt.
faults-needs-a-stack = „{ editor-releases }“ und „{ editor-consumes }“ brauchen zusammen 1 bis { $most } Karten, nicht { $found }.

fault-things = { $things ->
        [characters] Zeichen
        [cards] Karten
        [recipes] Rezepte
        [events] Ereignisse
       *[entries] Einträge
    }
fault-empty = Das Feld ist leer, braucht aber 1 bis { $most } { fault-things }.
fault-too-many = Das sind { $found } { fault-things }, erlaubt sind { $most }.
fault-no-number = Hier muss eine ganze Zahl von 1 bis { $most } stehen.
fault-wrong-number = Hier muss eine ganze Zahl von 1 bis { $most } stehen, nicht { $typed }.
fault-empty-name = Ein Name ist leer, braucht aber 1 bis { $most } Zeichen.
fault-long-name = Der Name { $name } hat { $found } Zeichen, erlaubt sind { $most }.
fault-control-in-name = Der Name { $name } enthält ein Steuerzeichen.
fault-too-many-names = Ein Rätsel hat höchstens { $most } Kartennamen.
fault-unsupplied = Die Karte { $card } liegt nicht auf dem Tisch, und kein Rezept erzeugt sie.
fault-unsupplied-by-turning = Die Karte { $card } liegt nicht auf dem Tisch, kein Rezept erzeugt sie, und keine andere wird zu ihr.
fault-unused = { $card } wird im Rätsel nie verwendet.
fault-nearest = Am ähnlichsten ist { $nearest }.
fault-second-entry = { $card } hat schon Eintrag { $number }.
fault-turns-without-lifetime = Die Karte { $card } braucht "lasts": Das sagt, wann sie sich wandelt.
fault-becomes-itself = { $card } kann nicht zu sich selbst werden.
fault-stack-size = Es muss insgesamt 1 bis { $most } Karten verbrauchen oder freigeben, nicht { $found }.
fault-consumed-and-released = { $card } kann nicht zugleich verbraucht und freigegeben werden.
fault-fleeting-released = { $card } ist flüchtig und kann daher nicht freigegeben werden. Mit "format": 2 geht es.
fault-same-name = { $earlier } (Rezept { $number }) und { $later } haben denselben Namen.
fault-same-stack = { $earlier } (Rezept { $number }) und { $later } haben denselben Stapel.
fault-goal-is-met = Der Tisch erfüllt das Ziel schon zu Beginn.
