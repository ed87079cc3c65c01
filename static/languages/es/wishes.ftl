wishes-make = Pedir un deseo

wishes-change = Otro deseo
wishes-see-all = Ver los deseos
wishes-next = Próximo deseo
wishes-see-star = Ver tu estrella
wishes-leave = Volver al nivel
wishes-par-plan = Tu plan al par
wishes-chosen = Tu deseo
wishes-granted = Cumplido
wishes-how = Solo uno de estos deseos sirve, y pide un plan nuevo. Cambia cuando quieras: cada uno conserva su mesa.
wishes-is-right = Este deseo puede batir el par.
wishes-no-help = Con este deseo no se bate el par.
wishes-ask-for-wish = Pulsa Pista otra vez y sabrás con cuál.
wishes-too-late = Este deseo bate el par, pero no desde aquí.
wishes-came-true = Deseo cumplido
wishes-par-stands = El par resiste

wishes-invitation = El par { $par } es imbatible, a menos que cambie una cosa.
wishes-label = Deseo: { $wish }
wishes-right = Para batir el par, pide { $wish }.
wishes-question = ¿Ganarás antes del turno { $par }?
wishes-to-beat = Batir { $par }

wishes-another = { AGREEMENT($card) ->
        [m] otro
        [f] otra
       *[other] más
    } { $card }
wishes-another-detail = Empiezas con { $wished } en vez de { $usual }.
wishes-ready = empezar con { CARDS($card, form: "un") }
wishes-ready-detail = En la mesa desde el principio.
wishes-quicker = { $recipe } más rápido
wishes-quicker-detail = Tarda { ticks } en vez de { $usual }.
wishes-workstation = otro taller
wishes-workstation-detail = Tienes { $wished } en vez de { $usual }.
wishes-longer = un turno más de { $card }
wishes-shorter = un turno menos de { $card }
wishes-lasts-detail = Dura { ticks } en vez de { $usual }.
wishes-becomes-detail = Será { $card } tras { ticks }, no { $usual }.

wishes-star = { CARDS($goal, form: "un", capital: "yes") } en el turno { $tick }, y el par era { $par }. Nace una estrella sobre esta luz.
wishes-too-slow = Ganaste en el turno { $tick }; la estrella pide el { $needed } o antes.
