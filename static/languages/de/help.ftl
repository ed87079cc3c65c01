help-title = So laufen die Takte
help-planning = Plane mit + einen Auftrag und verschieb ihn auf der Zeitleiste. Der Tisch zeigt den Takt unter dem Zeiger, und ein Zug von Hand spielt erst den Plan bis dorthin.
help-turning = Manche Karten wandeln sich, wenn ihre Zeit um ist; das zeigen ihre Bänder. Was arbeitet, altert nicht, und sein Band ist schraffiert.
help-two-ways = „Erstes Licht“, auf zwei Arten
help-watching-is-a-hint = Ansehen zählt als Tipp.
help-open-first-light = „Erstes Licht“ öffnen
help-technical = Technische Details
help-order-heading = Ablauf eines Takts
help-event-log = Ereignisprotokoll
help-about-events = Jeder Zug ist ein Ereignis mit eigener ID, das neueste steht oben. Kommt eine ID zweimal, wird sie ignoriert: So zählt kein Takt doppelt.
help-no-events = Noch keine Ereignisse. Mach einen Zug, dann steht er hier.
help-send-again = Erneut senden
help-earlier-events = Frühere Ereignisse zeigen

help-time = Zeit vergeht nur, wenn du „Takt“ drückst. Karten legen und Rezepte starten kostet keine.
help-recipes = Runde Karten im Rezept bleiben dir, eckige werden verbraucht. Die Striche zeigen, wie viele Takte es dauert.

help-on-time = Pünktlich
    .watch = Pünktlichen Ablauf ansehen
    .first = Säen startet sofort und erreicht 1 von 2.
    .second = Die Blume ist fertig. Basteln startet.
    .third = Die Laterne ist fertig: gewonnen.
help-late = Zu spät
    .watch = Verspäteten Ablauf ansehen
    .first = Nichts läuft. Säen startet erst danach.
    .second = Säen erreicht 1 von 2.
    .third = Blume, aber keine Laterne: verpasst.

help-order-ageing = Freie flüchtige Karten verlieren ein Leben. Haben sie keines mehr, vergehen sie oder wandeln sich.
help-order-work = Jedes laufende Rezept rückt um eins vor. Ist es fertig, verlassen verbrauchte Karten das Spiel; freigegebene und erzeugte kommen auf den Tisch.
help-order-win = Sind alle Zielkarten frei, gewinnst du.
help-order-miss = Sonst ist die Frist verpasst, falls sie mit diesem Takt endet.

help-applied = ausgeführt
help-rejected = abgelehnt
help-duplicate = doppelt
help-event-place = { $count ->
        [one] Karte
       *[other] Karten
    } { $numbers } legen
help-event-take = { $count ->
        [one] Karte
       *[other] Karten
    } { $numbers } nehmen
help-event-start = Start
help-event-tick = Takt
help-event-reset = Anfang
help-event-rewind = auf { $tick } zurückspulen
help-event-undo = Zurück
help-event-redo = Vor
