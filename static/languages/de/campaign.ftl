campaign-coast = Die Küste
campaign-next-level = Nächstes Rätsel
campaign-next-summit = Nächster Gipfel
campaign-to-coast = Zur Küste
campaign-skip = Überspringen
campaign-play-on = Weiterspielen
campaign-play-daily = Zum Tagesrätsel
campaign-make-level = Rätsel bauen
campaign-summit = Gipfel
campaign-summit-preface = Ein Gipfel.

campaign-summit-mark = Gipfel
campaign-next = weiter
campaign-lesson = Lektion
campaign-half-played = begonnen

campaign-tally = { $lit } von { $all } Lichtern { $lit ->
        [one] brennt
       *[other] brennen
    }, { $at_par } mit Par. Die Reihenfolge ist frei.
campaign-mastery = Du hast { $summits } von { $all_summits } Gipfeln und { $stars } von { $all_stars } Sternen.

campaign-best-par = Par { $tick }
campaign-best-tick = Takt { $tick }
campaign-best-hinted = Tipp

campaign-a-summit = ein Gipfel
campaign-won = gewonnen in Takt { $tick }
campaign-won-at-par = mit Par gewonnen in Takt { $tick }
campaign-with-a-hint = mit Tipp
campaign-not-won = noch nicht gewonnen
campaign-make-wish-in = Wünsch dir was in „{ $title }“
campaign-wish-came-true-in = Dein Wunsch in „{ $title }“ wurde wahr

campaign-all-at-par = Jedes Licht brennt mit Par: Besser geht es nicht.
campaign-some-late = Manche könnten noch heller brennen, mit Par.

act-dusk-to-midnight = Bis Mitternacht
act-midnight-to-dawn = Bis zum Morgen
chapter-garden-paths = Gartenwege
    .idea = Wähl einen Weg und nutz, was abfällt
chapter-working-together = Hand in Hand
    .idea = Mehrere Werkbänke laufen zugleich
chapter-busy-hands = Alle Hände voll
    .idea = Ob Mensch, ob Gerät: eins nach dem andern
chapter-fleeting-things = Flüchtige Dinge
    .idea = Manches vergeht, manches sollte warten
chapter-harbour-lights = Hafenlichter
    .idea = Alles Gelernte auf einmal
chapter-the-night-garden = Der Nachtgarten
    .idea = Manche Karten wandeln sich
chapter-keeping-watch = Nachtwache
    .idea = Was arbeitet, altert nicht
chapter-time-and-tide = Zeit und Gezeiten
    .idea = Boot und Flut kehren wieder
chapter-daybreak = Tagesanbruch
    .idea = Ein Licht ruft das Boot heim

ending-1 = Die ganze Küste leuchtet
    .story = Vom Fenster der Kate bis zum Leuchtturm brennt jedes Licht, und das letzte Boot hat heimgefunden. Gärtnerin, Tüftler und Kind sitzen auf der Hafenmauer und lassen ausnahmsweise einen Takt verstreichen, ohne etwas anzufangen.
    .picture = An der dunklen Küste gehen deine Lichter nacheinander an, bis der Leuchtturm seinen Strahl wirft.
    .see = Die Küste leuchten sehen
    .see-again = Die Küste wieder leuchten sehen
ending-2 = Die Sonne ist da
    .story = Mit der Morgenflut läuft das Boot ein, vorbei an jedem Licht, das du gehütet hast. Das Kind wird ins Bett getragen, die Knospen gehen auf, ohne dass jemand mitzählt, und der Wärter, der endlich ausschlafen dürfte, ist hellwach.
    .picture = An der Küste gehen deine Lichter nacheinander an. Das Boot läuft ein, und die Sonne geht auf.
    .see = Sonnenaufgang ansehen
    .see-again = Sonnenaufgang noch mal ansehen
ending-3 = Wunschlos glücklich
    .story = Auf jedem Gipfel brennt ein Feuer, und jeder Wunsch hat seinen Stern. Der ganze Hafen lässt Lampions steigen, und sogar der Himmel feiert mit. Danke, dass du die Lichter gehütet hast.
    .picture = Feuer auf den Gipfeln, Sterne über den Lampen und Lampions, die ins Nordlicht steigen.
    .see = Lampions ansehen
    .see-again = Lampions noch mal ansehen
