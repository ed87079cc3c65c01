faults-brief = Consigne
faults-hint = Piste
faults-insight = Explication
faults-go-to = Aller au champ « { $field } »
faults-needs-a-card = « { $field } » demande au moins une carte.
faults-needs-a-recipe = Il faut au moins une recette.
faults-is-empty = « { $field } » est vide.
faults-has-too-many = « { $field } » compte { $found } { fault-things }, mais la limite est de { $most }.
faults-needs-a-number = « { $field } » doit être un nombre entier de 1 à { $most }.
faults-has-no-such-card = Le niveau n’a pas de carte { $card }. Votre prochaine modification en effacera les détails.
faults-described-twice = Le fichier décrit deux fois { $card }. Votre prochaine modification gardera la première description.
faults-needs-a-lifetime = « { $field } » demande une { editor-lifetime }, qui dit quand la carte se transforme.
faults-needs-a-stack = « { editor-releases } » et « { editor-consumes } » doivent totaliser de 1 à { $most } cartes, et non { $found }.

fault-things = { $things ->
        [characters] caractères
        [cards] cartes
        [recipes] recettes
        [events] événements
       *[entries] entrées
    }
fault-empty = C’est vide, or il faut de 1 à { $most } { fault-things }.
fault-too-many = Il y a { $found } { fault-things }, mais la limite est de { $most }.
fault-no-number = Il faut un nombre entier de 1 à { $most }.
fault-wrong-number = Il faut un nombre entier de 1 à { $most }, et non { $typed }.
fault-empty-name = Un nom est vide, or il faut de 1 à { $most } caractères.
fault-long-name = Le nom { $name } compte { $found } caractères, mais la limite est de { $most }.
fault-control-in-name = Le nom { $name } contient un caractère de contrôle.
fault-too-many-names = Un niveau compte au plus { $most } noms de carte.
fault-unsupplied = La carte { $card } n’est pas sur la table, et aucune recette ne la crée.
fault-unsupplied-by-turning = La carte { $card } n’est pas sur la table, aucune recette ne la crée, et elle ne naît d’aucune autre.
fault-unused = La carte { $card } ne sert jamais dans ce niveau.
fault-nearest = Le nom le plus proche est { $nearest }.
fault-second-entry = La carte { $card } a déjà l’entrée { $number }.
fault-turns-without-lifetime = Il faut "lasts" à la carte { $card }, pour dire quand elle se transforme.
fault-becomes-itself = La carte { $card } ne peut pas se transformer en elle-même.
fault-stack-size = Elle doit consommer ou libérer de 1 à { $most } cartes en tout, et non { $found }.
fault-consumed-and-released = La carte { $card } ne peut pas être à la fois consommée et libérée.
fault-fleeting-released = La carte { $card } a une durée limitée et ne peut donc pas être libérée. "format": 2 le permet.
fault-same-name = { $earlier } (recette { $number }) et { $later } ont le même nom.
fault-same-stack = { $earlier } (recette { $number }) et { $later } ont la même pile.
fault-goal-is-met = La table de départ remplit déjà l’objectif.
