wishes-make = Wünsch dir was

wishes-change = Wunsch ändern
wishes-see-all = Zu den Wünschen
wishes-next = Nächster Wunsch
wishes-see-star = Zu deinem Stern
wishes-leave = Zum Rätsel
wishes-par-plan = Dein Par-Plan
wishes-chosen = Dein Wunsch
wishes-granted = Erfüllt
wishes-how = Nur einer dieser Wünsche hilft, und nur mit einem neuen Plan. Du kannst jederzeit wechseln: Jeder hat seinen eigenen Tisch.
wishes-is-right = Dieser Wunsch kann Par schlagen.
wishes-no-help = Mit diesem Wunsch schlägt kein Plan Par.
wishes-ask-for-wish = Noch ein „Tipp“ nennt den richtigen.
wishes-too-late = Dieser Wunsch kann Par schlagen, aber nicht von hier.
wishes-came-true = Dein Wunsch wurde wahr
wishes-par-stands = Par hält stand

wishes-invitation = Par { $par } ist unschlagbar – es sei denn, etwas wäre anders.
wishes-label = Wunsch: { $wish }
wishes-right = Dieser Wunsch schlägt Par: { $wish }.
wishes-question = Gewinnst du nun vor Takt { $par }?
wishes-to-beat = Unter { $par }

wishes-another = { AGREEMENT($card) ->
        [one] noch { CARDS($card, form: "a") }
       *[other] mehr { $card }
    }
wishes-another-detail = Du beginnst mit { $wished } statt { $usual }.
wishes-ready = { CARDS($card, form: "a") } zu Beginn
wishes-ready-detail = Von Anfang an auf dem Tisch.
wishes-quicker = { $recipe } geht schneller
wishes-quicker-detail = Dauert { ticks } statt { $usual }.
wishes-workstation = noch eine Werkbank
wishes-workstation-detail = Du hast { $wished } statt { $usual }.
wishes-longer = { $card } einen Takt länger
wishes-shorter = { $card } einen Takt kürzer
wishes-lasts-detail = Hält { ticks } statt { $usual }.
wishes-becomes-detail = Wird nach { $ticks ->
        [one] { $ticks } Takt
       *[other] { $ticks } Takten
    } statt { $usual } zu { CARDS($card, form: "a-dat") }.

wishes-star = { CARDS($goal, form: "a", capital: "yes") } in Takt { $tick }, und Par war { $par }. Über dieser Lampe geht ein Stern auf.
wishes-too-slow = Sieg in Takt { $tick }. Einen Stern gibt es nur bis Takt { $needed }.
