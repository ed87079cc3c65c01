guidance-dismiss = Klar

# First Light's recipes are both infinitives, so "Zum" fits.
guidance-drag = Zum { $recipe }: { $cards } antippen oder auf die Werkbank ziehen.
guidance-take-back = { $recipe } braucht { CARDS($cards, form: "the-acc") } nicht. Antippen holt eine Karte zurück.
guidance-start = Der Stapel passt zum Rezept { $recipe }. Drück „Start“.
guidance-tick = Mit „Takt“ vergeht die Zeit. { $recipe } braucht noch { ticks }.
guidance-stuck = Kein Rezept passt. „Zurück“ macht einen Zug rückgängig.
guidance-won = Das Licht brennt. Mehr Regeln gibt es nicht.
guidance-missed = Macht nichts: Drück „Zurück“ oder wähl einen früheren Takt.

guidance-plus = Plane ein Rezept mit dem + daneben. Runde Karten bleiben dir, eckige werden verbraucht.
guidance-plus-again = Der Tisch folgt dem Plan: Das ist Takt { $tick }. Plane den Rest mit +.
guidance-wins = Das gewinnt in Takt { $tick }.
guidance-par = Par, der früheste Sieg, ist Takt { $par }.
guidance-other-lane = Zieh den ersten Balken in die andere Spur.
guidance-bars = Der Tisch folgt dem Plan. Plane weiter; Balken kannst du verschieben.
guidance-until-it-wins = Plane und verschiebe, bis der Plan gewinnt. Dann drück „Los“.
guidance-play = Gefällt dir der Plan, drück „Los“. Par ist der frühestmögliche Sieg.
guidance-play-par = Das ist Par. Mit „Los“ wird es wahr.
guidance-play-or-drag = Das ist Par, der früheste Sieg. Verschieb zur Probe einen Balken oder drück „Los“.
