play-table = Tisch
play-spent = Ablage
play-recipes = Rezepte
play-turnings = Karten im Wandel
play-goal = Ziel

play-tick = Takt
play-undo = Zurück
play-redo = Vor
play-reset = Anfang
play-hint = Tipp
play-read-out = Stellung vorlesen
play-watching-par = Par-Vorführung
play-watching = Nur zusehen
play-stop-watching = Genug gesehen
play-remix = Umbauen
play-remix-spoils = Der Editor zeigt, wie man hier Par schafft. Das zählt als Tipp: Ein erster oder besserer Sieg gilt dann als „mit Tipp“.
play-remix-anyway = Trotzdem umbauen
play-keep-playing = Weiterspielen

play-new = Neu
play-next = Jetzt
play-reserved = Belegt
play-on-table = Auf dem Tisch
play-in-stack = Im Stapel
play-chosen = Karten hierher
play-choose = Wählen
play-start = Start
play-role-goal = Ziel
play-long-run = Diese Partie hat 2000 Ereignisse erreicht. Eine neue leert den Verlauf für „Zurück“ und lässt den Tisch, wie er ist.
play-fresh-run = Neue Partie

play-released = wird frei
play-comes-back = bleibt
play-consumed = verbraucht
play-used-up = verbraucht
play-created = erzeugt
play-made = entsteht
play-ribbon-released = Frei
play-ribbon-back = Frei

play-pile-consumed = { $copies } verbraucht
play-pile-used-up = { $copies } verbraucht
play-pile-faded = { $copies } { $fading ->
        [goes-out] erloschen
        [cools] erkaltet
        [flies-off] weggeflogen
       *[wilts] verwelkt
    }
play-nothing-spent = Die Ablage ist noch leer.
play-all-spent = Ablage: { $piles }.

play-workstation = Werkbank
play-workstation-numbered = Werkbank { $number }
play-chooser = { $label }: Werkbank { $number }
play-start-recipe = Start: { $recipe }
play-lay-out = { $recipe } auslegen
play-would-make = { $cards } in { $ticks ->
        [one] { $ticks } Takt
       *[other] { $ticks } Takten
    }
play-so-far = { $done } von { $ticks }
play-promise = { $cards } in Takt { $tick }
