language-name = Français

loading-name = Beacon Table
loading-about = Empilez les cartes, lancez une recette et faites naître une lumière avant l’échéance.
loading-table = On dresse la table…
loading-needs-javascript = Ce jeu a besoin de JavaScript. Activez-le pour cette page, puis rechargez-la.
loading-needs-webassembly = Ce jeu a besoin de WebAssembly, absent ou désactivé dans ce navigateur.
loading-failed = Le jeu n’a pas pu se charger. Vérifiez votre connexion, et qu’il est bien ouvert depuis une adresse web.
loading-crashed = Un problème a arrêté le jeu. Ce qui était enregistré est intact.
loading-reload = Recharger
loading-back = Retour aux niveaux
