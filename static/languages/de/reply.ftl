reply-played-to = Plan bis Takt { $tick } gespielt. „Zurück“ hebt das auf.
reply-rewound = Auf Takt { $tick } zurückgespult.
reply-jobs-are-back = Spätere Aufträge sind wieder im Plan.
reply-reset = Alles auf Anfang. „Zurück“ holt die Partie wieder.
reply-at-workstation = An Werkbank { $number }.
reply-duplicate = Ignoriert: Diese Ereignis-ID gab es schon.
reply-it-needs = Dafür brauchst du noch { CARDS($cards, form: "a-acc") }.
reply-recipe-needs = { $recipe } braucht noch { CARDS($cards, form: "a-acc") }.
reply-laid-out-already = { $recipe } liegt schon startklar aus.
reply-won-by-then = Da hat der Plan schon gewonnen. Spiel ihn oder wähl einen früheren Takt.
reply-time-up-by-then = Da ist die Zeit um. Wähl einen früheren Takt.
reply-all-busy = Keine Werkbank ist frei.
reply-removed = { $recipe } ist gestrichen.
reply-cleared = Plan geleert. „Zurück“ holt ihn wieder.
reply-no-further = Weiter geht es in diese Richtung nicht.
reply-plan-is-full = Der Plan ist voll. Lösch erst einen Auftrag.
reply-plan-is-empty = Plane erst ein Rezept mit dem + daneben.
reply-nothing-starts = Kein Auftrag im Plan kann starten.
reply-now = Jetzt ist Takt { $tick }.
reply-paused = Pause in Takt { $tick }.
reply-only-watched = Hier hast du nur zugesehen. Drück „Anfang“ und plane selbst.
reply-opened = Der Anlauf liegt auf dem Tisch. „Zurück“ holt den vorigen.
reply-watching = Du siehst von Anfang an zu. Dein Tisch bleibt erhalten.
reply-stopped-watching = Das ist wieder dein Tisch.

reply-undid = { reply-deed } zurückgenommen.
reply-redid = { reply-deed } wiederhergestellt.
reply-deed = { $deed ->
        [move] Zug
        [start] Start
        [tick] Takt
        [ahead] Zug samt den Takten bis dahin
        [play] Spielen des Plans
        [edit] Planänderung
        [rewind] Spulen
        [reset] Sprung zum Anfang
        [open] Öffnen des Anlaufs
       *[step] Letzter Schritt
    }

reply-aimed = Karten gehen jetzt auf { $number ->
        [0] die Werkbank
       *[other] Werkbank { $number }
    }.
reply-placed = { CARDS($cards, form: "the", capital: "yes") } { AGREEMENT($cards) ->
        [many] sind
       *[one] ist
    } auf { $number ->
        [0] der Werkbank
       *[other] Werkbank { $number }
    }.
reply-taken = { CARDS($cards, form: "the", capital: "yes") } { AGREEMENT($cards) ->
        [many] sind
       *[one] ist
    } wieder auf dem Tisch.
reply-ready = { $recipe } ist startklar.

reply-when = in Takt { $tick }
reply-when-late = in Takt { $tick } (nach der Frist)
reply-recipe-does = { $recipe } { reply-work } und ergibt { CARDS($made, form: "a-acc") }.
reply-job-does = { $recipe } { reply-work } und ergibt { $when } { CARDS($made, form: "a-acc") }.
reply-work = { $has ->
        [workers] belegt { CARDS($workers, form: "the-acc") }
        [parts] verbraucht { CARDS($parts, form: "a-acc") }
       *[both] belegt { CARDS($workers, form: "the-acc") }, verbraucht { CARDS($parts, form: "a-acc") }
    }
reply-job-did = { $recipe } { $has ->
        [workers] belegte { CARDS($workers, form: "the-acc") }
        [parts] verbrauchte { CARDS($parts, form: "a-acc") }
       *[both] belegte { CARDS($workers, form: "the-acc") }, verbrauchte { CARDS($parts, form: "a-acc") }
    } und ergab { $when } { CARDS($made, form: "a-acc") }.
reply-job-is-held = { $recipe } ruht bis Takt { $tick } und ergibt { $when } { CARDS($made, form: "a-acc") }.
reply-job-waits = { $recipe } wartet bis Takt { $tick } auf { CARDS($cards, form: "the-acc") } und ergibt { $when } { CARDS($made, form: "a-acc") }.
reply-job-will-make = { $recipe } ergibt { $when } { CARDS($made, form: "a-acc") }.
reply-job-is-stuck = Auch { $recipe } stockt: { $why }.
reply-job-is-blocked = { $recipe } wartet hinter einem stockenden Auftrag.
reply-job-is-needless = { $recipe } ist unnötig: Der Plan gewinnt schon vorher.

reply-by-tick = Bis Takt { $tick }: { $story }
reply-made = { $recipe } ergab { CARDS($made, form: "a-acc") }
reply-made-gap = { ", " }
reply-made-and-freed = { $recipe } ergab { CARDS($made, form: "a-acc") }, { CARDS($freed, form: "the") } { AGREEMENT($freed) ->
        [many] sind
       *[one] ist
    } wieder frei.
reply-going = { $recipe } läuft noch { ticks }
reply-tick-going = Takt { $tick }: { $jobs }.
reply-tick-idle = Takt { $tick } verstrich, ohne dass etwas lief.
reply-tick-ahead-idle = Seit dem Takt davor lief nichts.
reply-faded = { CARDS($card, form: "the", capital: "yes") } { AGREEMENT($card) ->
        [many] sind
       *[one] ist
    } { $fading ->
        [goes-out] erloschen
        [cools] erkaltet
        [flies-off] weggeflogen
       *[wilts] verwelkt
    }.
reply-turned = { CARDS($card, form: "the", capital: "yes") } { AGREEMENT($card) ->
        [many] wurden
       *[one] wurde
    } zu { CARDS($into, form: "a-dat") }.
reply-would-win = Das Ziel wäre erreicht.
reply-would-miss = Die Zeit wäre um.
reply-won = Ziel erreicht.
reply-missed = Die Zeit ist um.
