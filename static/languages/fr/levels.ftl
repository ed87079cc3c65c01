level-first-light = Première lueur
    .brief = Cultivez une fleur et faites-en une lanterne en trois tours.

level-first-plan = Voir venir
    .brief = Une Jardinière, deux lumières. Planifiez avant de commencer.
    .hint = Lanterne attend la Fleur, pas la Jardinière. Commencez par Cultiver.
    .insight = La Graine et l’Eau sont dépensées, mais la Jardinière revient, à temps pour rouler la Bougie pendant que se fait le Fanal. Commencez par la tâche qu’une autre attend.

level-two-ways-round = Deux chemins
    .brief = Bien des cartes se font de plusieurs façons. Trouvez la plus rapide pour une Lampe.
    .hint = Deux recettes donnent une Ficelle, deux une Coquille. Comparez leurs tours.
    .insight = Tresser et Ratisser prennent un tour chacun. Ratisser laisse aussi du Bois sec, et Effiler du Terreau. Ces restes ne servaient à rien ici, mais cela viendra.
    .wish = Un second Enfant n’aurait pas eu d’atelier, ni un second atelier d’ouvrier rapide. Pour finir plus tôt, il fallait une tâche de moins.

level-waste-not = Rien ne se perd
    .brief = La citerne est à sec. Allumez un Fanal et une Lampe.
    .hint = Regardez tout ce que donne Broyer, pas seulement l’Huile.
    .insight = Broyer une Graine pour l’Huile laisse du Terreau. Germer est plus lent que Cultiver, mais plus rapide que Rosée puis Cultiver.
    .wish = Le Terreau ne manquait pas : Broyer en laisse. Germer ne l’emportait que parce que Cultiver attendait Rosée. Avec de l’Eau sous la main, Cultiver va plus vite.

level-bees-first = Le bocal brisé
    .brief = L’unique Bocal est en morceaux. Allumez un Fanal et une Bougie.
    .hint = Recoller n’est pas le seul moyen d’avoir un Bocal.
    .insight = Prêtez la Fleur aux abeilles avant de la dépenser. Butiner est lent à donner la Cire, mais son Miel vient en Bocal : plus rien à recoller.
    .wish = Avec un seul atelier, la Jardinière et l’Artisan se relayaient. Avec deux, on recolle le Bocal en même temps, sans attendre Souper.

level-two-by-two = Quatre piliers
    .brief = Une Fleur, une Graine, et quatre piliers qui veulent chacun leur Fanal.
    .hint = Les Fleurs viennent plus vite par deux. Comment apparier toutes les Graines ?
    .insight = Égrenez la Fleur avant tout. Ses trois Graines et la vôtre font deux rangs complets, et Semer un rang prend un tour de moins que Cultiver deux Fleurs une à une.
    .wish = Semer n’était rentable que parce que Cultiver était lent. À un tour chacune, deux Fleurs seules battent un rang, même si l’Eau ne suffit que pour une paire.

level-borrowed-wood = Le sentier côtier
    .brief = Deux Lampes pour le sentier, et juste assez de bois pour une Flambée.
    .hint = Le Bois sec dépensé n’est pas toujours perdu.
    .insight = Taillez un Râteau dans le bois de la Flambée. Il trouve les Coquilles trois fois plus vite, et déterre plus de Bois sec qu’il n’en a coûté.
    .wish = Le Râteau était rentable parce que chaque tour comptait, avec un seul atelier. Avec deux, l’Enfant tamise à loisir pendant que la Jardinière entasse le bois tel quel.

level-side-by-side = Côte à côte
    .brief = Deux ateliers, deux recettes à la fois. Lancez les deux avant de passer un tour.
    .hint = Cultiver et Recoller n’ont aucune carte en commun : nul besoin d’attendre.
    .insight = Un tour fait avancer toutes les recettes en cours. La Fleur pousse pendant qu’on recolle le Bocal : six tours de travail tiennent en quatre.

level-second-thoughts = Réflexion faite
    .brief = La citerne est encore à sec, mais il y a place pour deux tâches.
    .hint = Germer doit attendre la fin de Broyer. Faut-il toujours attendre ainsi pour une Fleur ?
    .insight = Plus de travail peut prendre moins de temps. Rosée et Cultiver font un tour de plus que Germer, mais n’attendent pas le Terreau : avec un second atelier, on finit plus tôt.
    .wish = Germer n’était pas trop lent, mais démarrait trop tard, car son Terreau venait du Pressoir. Lancé d’emblée, il bat Rosée et Cultiver.

level-small-beginnings = Le portail de la plage
    .brief = Un Fanal au portail, une Flambée sur la plage. Il manque une bûche.
    .hint = Remontez de chaque lumière à sa première étape, en comptant les tours.
    .insight = Ratisser ne prend qu’un tour, mais Entasser l’attend, et Embraser attend Entasser. Cette chaîne de six tours doit démarrer d’emblée, sans pause. Le reste tient à côté.
    .wish = Ratisser, Entasser et Embraser formaient la longue chaîne ; la Bougie et la Fleur se logeaient à côté. Un Bûcher ôte quatre tours à cette chaîne.

level-the-early-flower = Le mur du verger
    .brief = Deux Fanaux, un seul Bocal. Les abeilles aideront, dès qu’elles auront une Fleur.
    .hint = Qu’est-ce qui compte le plus : l’arrivée de la dernière Fleur, ou de la première ?
    .insight = Semer donne plus tôt deux Fleurs, mais Cultiver en donne une plus tôt, et une seule suffit aux abeilles. Cultivez-les une à une : la seconde pousse pendant que la Ruche travaille.

level-threes-and-twos = Une soirée bien remplie
    .brief = Deux ateliers, cinq tâches, et pas un instant à perdre.
    .hint = Additionnez les tours des cinq tâches. Comment les partager à égalité entre deux ateliers ?
    .insight = Douze tours de travail n’ont qu’un partage égal : les deux tâches de 3 tours d’un côté, les trois de 2 tours de l’autre. Broyer précède donc Tremper, pour que l’Huile soit prête.
    .wish = Douze tours de travail emplissaient les deux ateliers à ras bord, et onze en prendraient encore six. Seul un troisième atelier fait de la place.

level-two-wicks = Deux mèches
    .brief = Trois ateliers. La Bougie et la Lampe veulent chacune une mèche.
    .hint = Une mèche presse plus que l’autre, et rien n’oblige à les faire de la même façon.
    .insight = La Bougie veut sa Ficelle tôt, la Lampe en dernier. Faites donc la même carte de deux façons : l’Enfant tresse une mèche avant de tamiser, la Jardinière effile l’autre après avoir raclé.
    .wish = L’Enfant devait à la fois tamiser et tresser. À deux, l’un tamise dès le départ pendant que l’autre tresse les deux mèches.

level-one-gardener = Une seule Jardinière
    .brief = Ouvrier ou outil, chacun ne fait qu’une tâche à la fois, même s’il reste des ateliers.
    .hint = La Jardinière a deux tâches. De laquelle dépend le plus de travail ?
    .insight = Raclez d’abord : l’Artisan trempera la Bougie pendant que la Jardinière cultive. Quand deux tâches veulent les mêmes mains, voyez ce que chacune retarde.

level-slow-hands = La roselière
    .brief = L’Enfant fait la Ficelle deux fois plus vite que la Jardinière. Allumez deux Lampes.
    .hint = Comptez les tours de travail que seul l’Enfant peut faire.
    .insight = Seul l’Enfant sait Tamiser : chaque tour passé à tresser retarde les Coquilles. Confiez les deux Roseaux à la Jardinière, deux fois plus lente, mais qui n’a rien d’autre à faire.

level-one-press = Un seul Pressoir
    .brief = Trois lumières attendent un seul Pressoir.
    .hint = L’Huile vient peu à peu. Quelle lumière est la moins pressée ?
    .insight = La troisième Huile n’arrive pas avant le tour 6 : gardez-la pour la tâche la plus courte. Lancez d’abord les deux Lumignons, et remplissez la Lampe en dernier.

level-one-of-each = Bougies à la fenêtre
    .brief = Deux Bougies pour la fenêtre, avec une Ruche et un Pressoir.
    .hint = Quelle que soit votre voie préférée, la seconde Bougie y fera la queue.
    .insight = Deux Bougies trempées font la queue à la Ruche, deux Lumignons au Pressoir. Faites-en une de chaque sorte, et les deux outils travaillent côte à côte.
    .wish = Lumignon dictait l’allure : deux tours pour l’Huile, puis trois. Une Bougie trempée n’en prend que quatre : ce n’était pas elle qu’il fallait hâter.

level-a-second-pair-of-hands = L’établi de l’Artisan
    .brief = Deux Bocaux brisés, une Bougie à tremper, et un seul Artisan.
    .hint = Comptez le temps que chaque voie prend à l’Artisan, pas seulement sa durée.
    .insight = Deux Bocaux prennent six tours, avec ou sans Four. Mais le Four travaille seul : bâtissez-le d’abord, et l’Artisan trempe la Bougie pendant que les Bocaux se soudent.
    .wish = Le Four n’était rentable que parce que Recoller était lent. À deux tours le Bocal, l’Artisan fait mieux de laisser l’Argile.

level-three-headlands = Trois caps
    .brief = Une Flambée sur chaque cap, et un Fanal à la maison.
    .hint = Embraser rend sa Bougie, mais après deux tours. Qu’attendent donc les Bûchers ?
    .insight = L’objectif ne demande aucune Bougie, et une seule allumerait les feux l’un après l’autre. Faites-en deux quand même : ici, c’est un outil, et la seconde permet d’embraser deux feux à la fois.
    .wish = Impossible d’embraser avant la Cire des abeilles, qui, même à plusieurs Ruches, n’ont qu’une Fleur. Désormais, la première Bougie vient trois tours plus tôt.

level-while-it-glows = Tant qu’elle rougeoie
    .brief = Certaines cartes ne durent pas. La Braise s’éteint en deux tours, le Verre chaud refroidit en un.
    .hint = La Graine peut attendre. Pas la Braise, ni le Verre chaud.
    .insight = Utilisez la Braise avant qu’elle s’éteigne et le Verre chaud avant qu’il refroidisse ; la Graine viendra après. Dans une recette en cours, une carte ne vieillit pas.
    .wish = Les cartes fugaces dictaient l’ordre, pas la durée : six tours de travail pour un seul atelier. Avec deux, la Fleur pousse pendant que le Sable fond.

level-two-swarms = Deux essaims
    .brief = Les Lucioles s’envolent après un tour. Remplissez deux Veilleuses.
    .hint = L’Enfant ne capture qu’un essaim par tour. Quand chacun doit-il venir ?
    .insight = Attirez deux essaims ensemble, et l’un s’envole pendant que l’Enfant capture l’autre. Laissez un atelier vide pendant un tour, et ils viennent l’un après l’autre.
    .wish = Un Enfant ne capture qu’un essaim par tour, même si l’autre s’attarde. À deux, plus de raison de différer Attirer.

level-whose-wick = À qui la mèche ?
    .brief = Tout est déjà sur la table pour la Lampe. La Bougie prendra plus de temps.
    .hint = Les deux lumières veulent une Ficelle, et la première prête n’est pas la plus pressée.
    .insight = La Lampe pourrait briller d’emblée, mais la Bougie a besoin de cette Ficelle avant que la Jardinière puisse en refaire. Laissez un atelier vide : la Lampe aura la seconde mèche.
    .wish = La seconde mèche occupait la Jardinière jusqu’au tour 4. Avec deux Ficelles, plus rien à effiler, et la Lampe peut enfin se remplir d’emblée.

level-last-spark = Le banc de galets
    .brief = Une Braise dure deux tours, et il ne reste du bois que pour une seule.
    .hint = Fixez l’ordre des tâches de la Jardinière, puis comptez à rebours depuis le Bûcher.
    .insight = Effilez d’abord, pour occuper l’Artisan. Le Bûcher vient donc tard : comptez à rebours, ne frottez qu’une fois Entasser en route, et la Braise rougeoie encore quand le bois est prêt.
    .wish = La Jardinière dictait l’allure : Effiler, puis Entasser. Le bois est prêt un tour plus tôt, il faut donc la Braise plus tôt aussi, et Frotter passe avant Tremper.

level-let-them-go = La Saint-Jean
    .brief = Les Lucioles sont déjà là, et ne resteront pas.
    .hint = Un Bocal vide a plus d’un usage. Qu’obtient-on le moins vite : les Lucioles ou l’Eau ?
    .insight = Laissez filer les premières Lucioles. Les capturer prend le Bocal qui devrait recueillir la Rosée, et le Filet en trouve d’autres en un seul tour.

level-after-supper = La porte de la cuisine
    .brief = Les Lucioles restent un tour, et l’Enfant n’a pas mangé.
    .hint = L’Enfant a deux tâches, et les Lucioles décident de leur ordre.
    .insight = Si les Lucioles viennent au même tour que le Miel, Souper attend, et le second Bocal aussi. Différez Attirer d’un tour : l’Enfant mange d’abord, et les deux Bocaux se remplissent au même tour.
    .wish = Le second Bocal attendait le Miel. S’il vient un tour plus tôt, Souper est fini quand les Lucioles arrivent : inutile de différer Attirer.

level-the-glassworks = La verrerie
    .brief = Tout se rejoint : les voies, les ateliers, les mains prises et les cartes fugaces.
    .hint = Deux voies mènent au Bocal. L’une se passe presque de l’Artisan.
    .insight = Le verre neuf prend un tour de plus que Recoller, mais un seul à l’Artisan. Trempez d’abord : il se libère juste quand le Verre chaud est prêt.
    .wish = Le verre neuf ne servait qu’à ménager l’Artisan. À deux, l’un trempe pendant que l’autre recolle, et le Sable reste où il est.

level-ember-and-wing = D’ailes et de braise
    .brief = Une Flambée et une Veilleuse. Chacune tient à une carte fugace.
    .hint = Aucun atelier n’a un tour à perdre. Quelle carte peut se faire un peu en avance ?
    .insight = La Braise dure un tour de plus que les Lucioles : elle peut venir avant. Frottez sans encore allumer, raflez les Lucioles pendant que le Bocal se soude, et finissez les deux lumières ensemble.

level-slow-and-steady = Le ponton
    .brief = Trois lumières pour le ponton, et deux de leurs Bocaux sont brisés.
    .hint = À quoi bon des Lucioles plus tôt, sans Bocal où les mettre ?
    .insight = Un outil ne paie pas toujours. Le Filet hâte les Lucioles, mais ce sont les Bocaux qui manquent, et l’Artisan qui noue ne recolle pas. Laissez la Fleur attirer les deux essaims.
    .wish = Le Filet ne coûtait trop cher que parce qu’il empêchait l’Artisan de recoller. Avec un second Artisan pour le nouer, il finit par payer.

level-harbour-night = Nuit au port
    .brief = Les bateaux rentrent. Accrochez quatre lumières à la digue.
    .hint = Qui a le plus de travail, et que lui faut-il pour commencer ?
    .insight = L’Enfant a six tours de travail, et ne peut rien sans le Filet. Laissez l’Artisan attendre la Ficelle : il y a assez de Bocaux pour commencer, et celui qui est brisé patientera.
    .wish = Les six tours de l’Enfant venaient en dernier, sans partage possible. À deux, on rafle et on capture côte à côte, pourvu qu’on ait fini de recoller.

level-the-far-fire = La longue grève
    .brief = Un Bûcher est prêt. L’autre est encore épars sur le rivage.
    .hint = Il reste du bois pour une Braise. Quelle Flambée y gagne le plus ?
    .insight = Laissez le Bûcher déjà prêt : attendre la Bougie ne lui coûte rien. L’autre, entassé en dernier, n’a de temps que pour la voie rapide : l’unique Braise lui revient.
    .wish = Racler, Effiler et Entasser attendaient tous la Jardinière. Sans rien à entasser, on peut frotter les bûches, et chaque feu a sa propre Braise.

level-last-light = Dernière lueur
    .brief = Une Fleur, une Graine, et cinq lumières pour guider le dernier bateau.
    .hint = Attirer occupe une Fleur trois tours. Faut-il la même Fleur les deux fois ?
    .insight = Égrener peut attendre : le Pressoir a déjà une Graine. Laissez la vieille Fleur attirer un essaim avant de l’égrener, et celle qui en naîtra n’en aura plus qu’un à appeler.
    .wish = Faute d’une Graine, il fallait égrener la Fleur et en voir germer une autre. Avec une Graine par Huile, la vieille Fleur attire les deux essaims.

level-after-midnight = Minuit passé
    .brief = Certaines cartes se transforment. Laissé seul, un Bourgeon devient Fleur en trois tours.
    .hint = Un Bourgeon s’ouvre sans atelier. Que peut faire la Jardinière pendant ce temps ?
    .insight = Plantez d’abord une Graine, et cultivez l’autre pendant que le Bourgeon s’ouvre. La voie lente ne prend qu’un tour d’atelier, et la table fait le reste.
    .wish = Un Bourgeon précoce ne sert à rien tant que l’unique atelier a cinq tours de travail. Si Cultiver va aussi vite que Planter, à quoi bon attendre un Bourgeon ?

level-a-wet-night = Nuit de pluie
    .brief = Deux bûches sèches, deux mouillées. Le Bois mouillé sèche seul en quatre tours.
    .hint = Les deux lumières partent du bois. Laquelle peut se permettre d’attendre le tour 4 ?
    .insight = Séparez les bûches sèches, et faites patienter la Jardinière. Du bois au Fanal, il faut cinq tours, et quatre pour la Flambée : au verre le bois sec, au Bûcher le mouillé.

level-past-bedtime = L’heure de dormir
    .brief = Chasser remplit un Bocal en un tour, et endort l’Enfant pour trois.
    .hint = À quels tours l’Enfant peut-il dormir sans manquer à personne ?
    .insight = Chassez au début et à la fin. Pendant le premier somme, la Fleur attire un essaim, qui arrive au réveil de l’Enfant. Le second somme ne coûte rien : le travail est fait.
    .wish = Le somme dictait l’allure, et Attirer se calait sur sa fin. S’il est plus court, il faut appeler les Lucioles d’emblée.

level-cold-hearth = L’âtre froid
    .brief = La dernière Braise mourra avant que le bois soit entassé, et le Silex est perdu.
    .hint = Personne ne demande de Torche. Qu’en reste-t-il, une fois consumée ?
    .insight = Nourrissez la Braise et plantez la Graine avant d’entasser. La Torche ne sert à rien, mais elle laisse une Braise neuve à temps pour le Bûcher : pas besoin de Bougie.
    .wish = Sept tours de travail attendaient un seul atelier, tandis que Bourgeon et Torche se débrouillaient seuls. Avec deux, les autres tâches tiennent à côté de celles de la Jardinière.

level-the-glasshouse = La serre
    .brief = Une Graine pour le Pressoir, et un Bourgeon qui, ouvert, attirera les Lucioles.
    .hint = On peut avoir une Fleur avant que le Bourgeon s’ouvre. Mais quelle Graine irait au Pressoir ?
    .insight = Inversez les rôles. Cultivez la Graine : sa Fleur attire les Lucioles un tour avant que le Bourgeon s’ouvre. Puis égrenez la Fleur du Bourgeon, et le Pressoir retrouve sa Graine à temps.
    .wish = L’unique Graine devait donner à la fois une Fleur et de l’Huile. Avec deux Bourgeons pour attirer les essaims, elle va droit au Pressoir.

level-mill-hill = La butte du moulin
    .brief = Deux Flambées sur la butte, une Bougie au moulin, et une bûche de reste.
    .hint = Une Braise nourrie revient quatre tours après. À quel tour tomberait-elle le mieux ?
    .insight = Nourrissez la Braise au dernier moment. Nourrie d’emblée, elle revient et s’éteint avant le second Bûcher. Un tour plus tard, elle rougeoie encore, et le dernier feu ne prend qu’un tour.
    .wish = Les deux Bûchers de la Jardinière dictaient l’allure, et la Braise devait juste être là pour le second. Il vient plus tôt : nourrissez-la d’emblée.

level-the-small-hours = Au cœur de la nuit
    .brief = Une carte au travail ne vieillit pas : Sécher et Couler rendent la Braise telle quelle.
    .hint = Allumer va plus vite qu’Embraser. Où la Braise peut-elle passer les trois tours d’Entasser ?
    .insight = Laissez l’Artisan au repos, et gardez la Cire pour la Braise. Elle sèche le bois puis coule la Bougie sans répit, et rougeoie donc encore quand le Bûcher est prêt.
    .wish = Pas de Bûcher avant que la bûche mouillée ait séché. Avec deux bûches sèches, Entasser démarre d’emblée.

level-two-torches = Deux Torches
    .brief = Deux Bocaux brisés, deux Torches pour les sceller, et pas une Braise au logis.
    .hint = Une Torche au travail ne se consume pas. Quand, au plus tôt, aurez-vous une Braise ?
    .insight = Scellez les deux Bocaux avec une Torche, et laissez l’autre. Celle-ci se consume deux tours plus tôt, et sa Braise commence à couler la Bougie, ce qui est long, pendant qu’on scelle encore.
    .wish = Une Torche scellait les deux Bocaux pour que l’autre se consume. À trois, deux scellent côte à côte pendant que la troisième repose.

level-the-watchtower = La tour de guet
    .brief = Une Braise d’emblée, une autre à la fin de la Torche, et de la Cire pour une seule Bougie.
    .hint = Couler peut garder une Braise en vie. Laquelle tiendrait jusqu’au second Bûcher ?
    .insight = Laissez la première Braise s’éteindre sans servir. Réservez Couler à celle que laisse la Torche : elle seule peut rougeoyer jusqu’au dernier Bûcher.

level-the-keeper = Le Gardien
    .brief = Seul le Gardien peut allumer le Phare, et il s’assoupit dès qu’il n’a rien à faire.
    .hint = Le Gardien s’éveille juste avant que la Lampe soit prête. Comment le tenir éveillé ?
    .insight = Gardez le Roseau pour le Gardien, et donnez à la Lampe la Ficelle déjà prête. Épisser le tient éveillé le temps de la remplir, et sa mèche ira à la Bougie.
    .wish = Le Gardien s’éveillait un tour trop tôt, et devait épisser pour tenir. Laissez-le dormir : il s’éveille juste quand la Lampe est remplie.

level-the-cottage-stair = L’escalier du logis
    .brief = Pour une fois, le Gardien est éveillé, et il y a un Roseau sous la main.
    .hint = Rien ne le tiendra éveillé jusqu’à la Lampe. Quand vaut-il mieux qu’il dorme ?
    .insight = Ne donnez rien à faire au Gardien. Épisser ne fait que retarder son somme. Laissé seul, il s’assoupit aussitôt, et s’éveille au tour même où la Lampe est remplie.

level-after-the-gale = Après la tempête
    .brief = Le vent a brisé trois Bocaux et trempé la dernière bûche.
    .hint = L’Artisan met neuf tours pour trois Bocaux. Quoi d’autre pourrait en faire un ?
    .insight = La Braise peut sécher son propre bois. Nourrissez-la de cette bûche, et la Torche scelle deux Bocaux pendant que l’Artisan recolle le troisième.
    .wish = La Torche ne valait la peine que parce que Recoller était lent. Désormais, l’Artisan recolle les trois Bocaux, et la Braise peut s’éteindre.

level-the-landing = Le débarcadère
    .brief = Le Bateau et la marée vont et viennent. Au travail, chacun reste en place.
    .hint = Il faut le Bateau et la Marée basse. Lequel des deux partira d’abord ?
    .insight = Prenez les choses dans l’ordre où elles s’en vont. Le Bateau a deux tours, la Marée basse trois : juste le temps de décharger, puis de patauger. Le Roseau, lui, ne bougera pas.
    .wish = Le Bateau et la marée dictaient l’ordre, mais l’unique atelier dictait la durée. Avec deux, l’Enfant et l’Artisan travaillent côte à côte.

level-the-foreshore = L’estran
    .brief = À Marée basse, des Coquilles ; à Marée haute, du bois, qui doit sécher pour brûler.
    .hint = Le bois a le plus long chemin. Que peut-on faire sans déranger la marée ?
    .insight = Tamisez, même si Patauger va plus vite. Retenir la première Marée basse retarderait le bois, et la seconde vient juste quand le feu réclame l’atelier.

level-the-net-lofts = Le grenier à filets
    .brief = Deux feux veulent deux Braises, et la bûche de la seconde est encore en mer.
    .hint = La première Braise peut allumer un feu d’emblée. Mais ce feu est-il si pressé ?
    .insight = La première Braise doit préparer la seconde. Avant d’allumer un feu, elle sèche la bûche que ramène le Filet, et on frotte celle-ci deux tours plus tôt.
    .wish = Il manquait une bûche, et celle de la mer arrivait mouillée. Avec quatre, deux à entasser et deux à frotter, le Filet reste à son clou.

level-the-harbour-bar = La barre du port
    .brief = La Bouée ne se pose qu’à marée haute, avec le Bateau au port.
    .hint = La Marée haute finit juste quand le Bateau rentre. Et si elle venait plus tard ?
    .insight = Pataugez pour une seconde Coquille dont nul n’a besoin. Retenir la Marée basse retarde la Marée haute, qui rencontre alors le Bateau.
    .wish = La marée et le Bateau étaient à contretemps. Après une Marée basse plus courte, l’eau est haute dès la première escale : inutile de patauger deux fois.

level-a-drop-of-oil = Une goutte d’huile
    .brief = Le Pressoir peut donner l’Huile d’emblée, mais la Bouée attend le Bateau et la marée.
    .hint = Le Bateau s’absente toujours trois tours. Qu’est-ce qui décide de son départ ?
    .insight = Faites le détour pour l’Huile : attendez le Bourgeon, et troquez sa Fleur dès le retour du Bateau. Il repart un tour plus tôt, et rentre donc un tour plus tôt, pour la Marée haute.
    .wish = L’Huile n’y était pour rien : le Bateau et la Marée haute étaient à contretemps. Parti plus tôt, il rentre plus tôt, et rencontre la marée au tour 8.

level-the-ferry = Le passeur
    .brief = Allumez le Phare et une Lampe, et finissez avec le Bateau au port.
    .hint = Le Gardien s’éveille au tour 3. Que faut-il avoir fait d’ici là, au minimum ?
    .insight = Ne faites pas de réserves. Une Huile et une mèche suffisent pour le réveil du Gardien, et un Bateau déchargé une seule fois rentre à temps. La seconde Lampe tire son Huile du Pressoir.
    .wish = Tamiser occupait un atelier trois tours. Sans cela, vous pouvez faire des réserves : déchargez deux fois, et finissez avant le départ du Bateau.

level-grey-light = Petit jour
    .brief = Une lumière peut rappeler la Voile au loin : Héler la change en Bateau en un tour.
    .hint = La seconde Huile est à bord. La Torche doit-elle se consumer sans rien faire ?
    .insight = Hélez d’emblée. La Flambée y perd un tour, car une Torche au travail ne se consume pas, mais l’Huile en gagne deux, et la Bougie a plus de chemin à faire.
    .wish = Héler le Bateau pour l’Huile retardait la seconde Bougie et la Braise. Avec assez d’Huile, on laisse la Torche, qui se consume un tour plus tôt.

level-the-channel = Le chenal
    .brief = Il faut le Bateau deux fois : pour son Huile, puis pour poser la Bouée.
    .hint = Quand la marée sera-t-elle haute ? Comptez à rebours jusqu’à l’arrivée du Bateau.
    .insight = Laissez passer un tour, puis guidez le Bateau. Appelé d’emblée, il repart avant la Marée haute. Appelé au tour 1, il fait les deux tâches en une escale.
    .wish = Patauger retenait la marée, et Baliser devait l’attendre. Elle monte un tour plus tôt : il faut donc le Bateau d’emblée.

level-one-flame = Une seule flamme
    .brief = Un Fanal et une Bougie d’une seule Braise, et le Bateau au port pour les voir.
    .hint = La flamme a du travail en Braise comme en Torche. Dans quel sens change-t-elle plus vite ?
    .insight = Coulez d’abord, même si la Braise attend sa mèche. Nourrie, une Braise devient Torche en un tour, mais une Torche met trois tours de repos à redevenir Braise.

level-the-harbour-mouth = L’entrée du port
    .brief = Deux Bouées pour marquer la passe. Le Bateau sera parti avant la Marée haute.
    .hint = Il y a de quoi faire une Lampe de trop. À qui servirait-elle, et quand ?
    .insight = Allumez le Phare, même si l’objectif ne le demande pas. Prêt juste quand le Bateau s’en va, il lui fait faire demi-tour pour la marée montante.

level-the-morning-watch = Le quart du matin
    .brief = Trois lumières, un atelier, et un Gardien qui a veillé toute la nuit.
    .hint = Dès qu’il s’arrête, le Gardien est hors jeu quatre tours. Comment les remplir tout juste ?
    .insight = Décharger, Remplir et Lanterne durent exactement un somme du Gardien. Placez-les entre Réparer et Monter, gardez la Bougie pour la fin, et pas un tour n’est perdu.
    .wish = L’unique atelier ne chômait jamais : il fallait moins de travail. Décharger plus vite laisse une place à Tremper pendant le somme, et Lanterne passe en dernier.

level-home-by-dawn = Rentrer à l’aube
    .brief = Les trois dernières lumières de la nuit, et le Bateau à bon port pour finir.
    .hint = Il suffit que le Bateau soit là à la fin, pas toute la nuit. Comment le ramener ?
    .insight = Les Bougies, pourtant les plus longues à faire, passent en dernier. Déchargez deux fois et allumez d’abord le Phare. Le Bateau peut alors partir : le faisceau le guidera pendant qu’elles s’achèvent.
    .wish = Décharger retardait l’Huile et retenait le Bateau. En moitié moins de temps, une Bougie peut démarrer tôt, et le Bateau rentre seul au tour 7.

level-bramble-knoll = Le tertre aux ronces
    .brief = Quatre Lampes pour la montée, un Fanal en haut, le tout d’une seule Graine.
    .hint = Additionnez le travail, et voyez la place qui reste. Que faire avant d’égrener une première fois ?
    .insight = Ne faites germer que la première Fleur, même si le Terreau abonde, et cultivez les deux autres. Il faut plus d’Eau : recueillez la Rosée bien avant, tant que le Pressoir n’a pas de Graine.

level-windle-down = La crête des vents
    .brief = Trois Fanaux et deux Lampes sur la crête, le tout d’une seule Graine.
    .hint = Avoir assez de tout, c’est une chose. L’avoir au bon tour en est une autre.
    .insight = Effilez les deux Roseaux, le second seulement après avoir égrené une fois, et laissez le Pressoir au repos jusqu’au tour 6. Deux Fleurs germent alors ensemble au tour 4, et deux autres au tour 8.

level-chandlers-fell = Le mont du Cirier
    .brief = Cinq Bougies pour le refuge, avec une Jardinière et une Ruche.
    .hint = Soulager la Jardinière charge la Ruche. Jusqu’où chacun peut-il aller ?
    .insight = Cultivez une Fleur qu’aucune lumière ne demande, et laissez les abeilles faire juste deux Cires pendant que la Jardinière effile. Raclez les trois autres, avant la Fleur et après le dernier Roseau.

level-marram-head = Le cap des Oyats
    .brief = Quatre Veilleuses dans les dunes, et un Râteau pour dégager le sentier.
    .hint = Quatre essaims prennent douze tours à une Fleur. Qui a le plus à faire au tout premier tour ?
    .insight = Laissez refroidir le Verre chaud : l’Artisan doit tailler d’emblée, pour semer deux Fleurs qui attireront en alternance. Faites plutôt fondre le Sable, et soufflez ce Bocal avant de recoller.

level-cormorant-rock = Le roc aux cormorans
    .brief = Quatre Veilleuses pour le rocher au large, et un Four pour son gardien.
    .hint = Chaque essaim veut un atelier libre à son arrivée. Que caser dans l’intervalle ?
    .insight = Mettez les deux Bocaux à la Rosée et cultivez une seconde Fleur, même si une suffirait. Attirez avec les deux, en décalé, et bâtissez le Four à la fin, le temps d’attirer et de capturer le dernier essaim.

level-moth-fell = Le mont aux phalènes
    .brief = Cinq Veilleuses pour le sentier du mont, avant que sortent les phalènes.
    .hint = Trois tâches veulent le premier tour. Laquelle se rattrape à moindres frais ?
    .insight = Laissez filer le premier essaim, malgré l’Enfant et le Bocal tout prêts, pour planter une Graine d’emblée. Plantez aussi l’autre : deux Fleurs attirent deux essaims, que l’Enfant capture avant de chasser une dernière fois.

level-watch-crag = La roche du Guet
    .brief = Cinq Flambées sur la roche, et une seule Braise pour commencer.
    .hint = Quoi qu’on fasse, le dernier Bûcher vient tard. Que restera-t-il pour l’allumer ?
    .insight = Gardez la Braise pour le tout dernier feu. Séchez une bûche qui s’en passerait, et coulez la Bougie pendant que l’Artisan chôme. Puis nourrissez deux fois la Braise : deux Torches la mènent au bout.

level-gannet-stack = L’aiguille aux goélands
    .brief = Trois Bouées autour de l’aiguille, et de l’Huile pour deux seulement.
    .hint = Trouvez le tour où Bateau et Marée haute se rencontrent. Comment l’avancer ?
    .insight = Faites germer une seconde Fleur pour une Huile inutile : Troquer sans tarder ramène le Bateau un tour plus tôt. Pour l’avoir à temps, faites patienter l’Enfant au premier reflux.

level-morning-ness = La pointe du Matin
    .brief = Deux Phares pour la pointe, une Lampe et deux Bougies. Toute l’Huile est en mer.
    .hint = Les ateliers chôment au début et débordent à la fin. Que faire avant l’arrivée du Bateau ?
    .insight = Épissez trois fois de suite, une de trop, pour tenir le Gardien éveillé jusqu’à la première Lampe. Puis alternez l’Huile entre Bougies et Lampes, et faites attendre le Bateau pour troquer une dernière fois.
