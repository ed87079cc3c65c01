level-first-light = Erstes Licht
    .brief = Säe eine Blume und bastle daraus bis Takt 3 eine Laterne.

level-first-plan = Gut geplant
    .brief = Eine Gärtnerin, zwei Lichter. Plane die Arbeit, bevor du anfängst.
    .hint = Basteln wartet auf die Blume, aber nicht auf die Gärtnerin. Fang mit Säen an.
    .insight = Samen und Wasser sind verbraucht, doch die Gärtnerin kommt zurück und rollt die Kerze, während die Laterne entsteht. Beginne mit dem Auftrag, auf den ein anderer wartet.

level-two-ways-round = Zwei Wege
    .brief = Viele Karten entstehen auf mehr als eine Art. Finde den schnellsten Weg zur Lampe.
    .hint = Zwei Rezepte ergeben Garn, zwei eine Muschel. Vergleich ihre Takte.
    .insight = Zwirnen und Harken dauern je einen Takt. Beim Harken fällt noch Treibholz ab, beim Schälen Mulch. Noch brauchst du die Reste nicht, aber bald.
    .wish = Ein zweites Kind hätte keinen Platz, eine zweite Werkbank niemanden, der flink ist. Schneller ging es nur mit einem Auftrag weniger.

level-waste-not = Nichts verkommt
    .brief = Die Regentonne ist leer. Mach eine Laterne und eine Lampe.
    .hint = Sieh dir alles an, was Pressen ergibt, nicht nur das Öl.
    .insight = Beim Pressen bleibt vom Samen Mulch übrig. Keimen ist langsamer als Säen, aber schneller als Tau und Säen zusammen.
    .wish = Mulch war nie knapp, er fällt ja beim Pressen ab. Keimen lag nur vorn, weil Säen auf Tau warten musste. Mit Wasser zur Hand ist Säen schneller.

level-bees-first = Das kaputte Glas
    .brief = Das einzige Glas liegt in Scherben. Mach eine Laterne und eine Kerze.
    .hint = Nicht nur durch Kleben kommt man an ein Glas.
    .insight = Leih die Blume den Bienen, bevor du sie verbrauchst. Summen ist der langsame Weg zum Wachs, doch der Honig kommt im Glas, und du musst nichts kleben.
    .wish = An einer Werkbank mussten sich Gärtnerin und Tüftler abwechseln. Mit zweien wird das Glas nebenher geklebt, und niemand wartet aufs Naschen.

level-two-by-two = Vier Torpfosten
    .brief = Eine Blume, ein Samen und vier Torpfosten, die je eine Laterne brauchen.
    .hint = Paarweise wachsen Blumen am schnellsten. Wie bekommt jeder Samen einen Partner?
    .insight = Fang mit Ernten an. Die drei Samen der Blume und dein einzelner füllen zwei Beete, und ein Beet ist einen Takt schneller als zwei einzeln gesäte Blumen.
    .wish = Beete lohnten nur, weil Säen langsam war. Bei je einem Takt schlagen zwei einzelne Blumen ein Beet, doch das Wasser reicht nur für ein solches Paar.

level-borrowed-wood = Der Uferweg
    .brief = Zwei Lampen für den Weg und gerade genug Holz für ein Feuer.
    .hint = Verbrauchtes Treibholz ist nicht immer verloren.
    .insight = Schnitz aus dem Feuerholz eine Harke. Sie findet Muscheln in einem Drittel der Zeit und bringt mehr Treibholz, als sie gekostet hat.
    .wish = Die Harke lohnte, weil an der einen Werkbank jeder Takt zählte. Mit zweien buddelt das Kind in Ruhe, und die Gärtnerin schichtet das Holz, wie es ist.

level-side-by-side = Seite an Seite
    .brief = Zwei Werkbänke, zwei Rezepte zugleich. Starte beide, ehe du „Takt“ drückst.
    .hint = Säen und Kleben brauchen verschiedene Karten, also muss keins aufs andere warten.
    .insight = Ein Takt bringt jedes laufende Rezept voran. Die Blume wächst, während das Glas geklebt wird: Sechs Takte Arbeit sind in vieren getan.

level-second-thoughts = Umgedacht
    .brief = Wieder ist die Regentonne leer, doch nun ist Platz für zwei Aufträge.
    .hint = Keimen kann erst nach dem Pressen beginnen. Muss jeder Weg zur Blume so warten?
    .insight = Mehr Arbeit kann schneller gehen. Tau und Säen dauern einen Takt länger als Keimen, warten aber nicht auf Mulch. Mit einer zweiten Werkbank sind sie eher fertig.
    .wish = Keimen war nicht zu langsam. Es begann zu spät, weil der Mulch aus der Presse kam. Sofort gestartet, schlägt es Tau und Säen.

level-small-beginnings = Das Strandtor
    .brief = Eine Laterne fürs Tor, ein Feuer für den Strand. Ein Stück Holz fehlt.
    .hint = Verfolge jedes Licht zum ersten Schritt zurück und zähl die Takte zusammen.
    .insight = Harken dauert nur einen Takt, doch darauf wartet Schichten und darauf Anfachen. Diese Kette ist sechs Takte lang: Sie muss sofort beginnen und darf nie stocken. Der Rest passt daneben.
    .wish = Harken, Schichten und Anfachen waren die lange Kette; Kerze und Blume liefen nur nebenher. Ein Holzstoß kürzt die Kette um vier Takte.

level-the-early-flower = Die Gartenmauer
    .brief = Zwei Laternen, ein Glas. Die Bienen helfen, sobald sie eine Blume haben.
    .hint = Was zählt mehr: wann die letzte Blume blüht oder wann die erste?
    .insight = Ein Beet bringt schneller zwei Blumen, Säen aber schneller eine, und mehr brauchen die Bienen nicht. Säe einzeln: Die zweite wächst, während der Bienenkorb summt.

level-threes-and-twos = Ein voller Abend
    .brief = Zwei Werkbänke, fünf Aufträge und keine Zeit zu verlieren.
    .hint = Zähl die Takte aller fünf Aufträge. Wie verteilst du sie gleichmäßig auf zwei Werkbänke?
    .insight = Zwölf Takte Arbeit gehen nur so glatt auf: beide Dreier an die eine Werkbank, alle drei Zweier an die andere. Also kommt Pressen vor Tunken, damit das Öl bereitsteht.
    .wish = Zwölf Takte Arbeit füllten beide Werkbänke bis zum Rand, und auch elf bräuchten noch sechs Takte. Erst eine dritte schafft Platz.

level-two-wicks = Zwei Dochte
    .brief = Drei Werkbänke. Kerze und Lampe brauchen je einen Docht.
    .hint = Die Dochte sind nicht gleich eilig und müssen nicht auf dieselbe Art entstehen.
    .insight = Die Kerze braucht ihr Garn früh, die Lampe zuletzt. Mach also dieselbe Karte auf zwei Arten: Das Kind zwirnt einen Docht vor dem Buddeln, die Gärtnerin schält den anderen nach dem Schaben.
    .wish = Das Kind musste buddeln und zwirnen. Sind es zwei, buddelt eins von Anfang an, und das andere zwirnt beide Dochte.

level-one-gardener = Nur eine Gärtnerin
    .brief = Ob Mensch oder Gerät: Es geht nur ein Auftrag auf einmal, auch wenn Werkbänke frei sind.
    .hint = Die Gärtnerin hat zwei Aufträge. Auf welchen wartet mehr Arbeit?
    .insight = Erst schaben, dann kann der Tüftler tunken, während die Gärtnerin sät. Wollen zwei Aufträge dieselben Hände, schau, was jeder aufhält.

level-slow-hands = In den Binsen
    .brief = Das Kind macht Garn doppelt so schnell wie die Gärtnerin. Mach zwei Lampen.
    .hint = Zähl die Takte Arbeit, die nur das Kind leisten kann.
    .insight = Nur das Kind kann buddeln, also verzögert jeder Takt Zwirnen die Muscheln. Gib beide Binsen der Gärtnerin: Sie braucht doppelt so lang, hat aber sonst nichts zu tun.

level-one-press = Nur eine Presse
    .brief = Drei Lichter warten auf eine Presse.
    .hint = Das Öl kommt nach und nach. Welches Licht kann am ehesten warten?
    .insight = Das dritte Öl kommt nicht vor Takt 6, also gehört es dem kürzesten Auftrag. Tränk erst beide Binsen und füll die Lampe zuletzt.

level-one-of-each = Kerzen im Fenster
    .brief = Zwei Kerzen fürs Fenster, mit einem Bienenkorb und einer Presse.
    .hint = Welchen Weg du auch wählst: Die zweite Kerze muss dort anstehen.
    .insight = Zwei getunkte Kerzen stehen am Bienenkorb an, zwei getränkte an der Presse. Mach von jeder eine, und beide Geräte arbeiten zugleich.
    .wish = Die getränkte Kerze gab das Tempo vor: zwei Takte fürs Öl, drei fürs Tränken. Eine getunkte braucht nur vier, bei ihr eilte es also nie.

level-a-second-pair-of-hands = Beim Tüftler
    .brief = Zwei kaputte Gläser, eine Kerze zum Tunken und ein Tüftler.
    .hint = Zähl nicht nur, wie lange jeder Weg dauert, sondern wie lange er den Tüftler belegt.
    .insight = Zwei Gläser dauern sechs Takte, ob mit oder ohne Ofen. Doch der Ofen arbeitet allein: Bau ihn zuerst, und der Tüftler tunkt die Kerze, während die Gläser brennen.
    .wish = Der Ofen lohnte nur, weil Kleben langsam war. Bei zwei Takten je Glas lässt der Tüftler den Lehm besser liegen.

level-three-headlands = Drei Landzungen
    .brief = Ein Feuer auf jeder Landzunge und eine Laterne daheim.
    .hint = Anfachen gibt die Kerze zurück, aber erst nach zwei Takten. Worauf warten die Holzstöße?
    .insight = Das Ziel verlangt keine Kerze, und eine könnte alle Feuer der Reihe nach anfachen. Mach trotzdem zwei: Hier ist die Kerze ein Werkzeug, und mit zweien fachst du zwei Feuer zugleich an.
    .wish = Anfachen ging erst, als die Bienen Wachs gemacht hatten, und auch mehr Bienenkörbe hätten nur eine Blume. Nun kommt die erste Kerze drei Takte früher.

level-while-it-glows = Solange es glüht
    .brief = Manche Karten vergehen. Glut erlischt nach zwei Takten, Heißglas erkaltet nach einem.
    .hint = Der Samen hält sich. Glut und Heißglas nicht.
    .insight = Nutz die Glut, ehe sie erlischt, und das Heißglas, ehe es erkaltet. Der Samen kommt danach. In einem laufenden Rezept verliert keine Karte Leben.
    .wish = Die flüchtigen Karten bestimmten die Reihenfolge, nie die Dauer: Sechs Takte Arbeit standen an einer Werkbank an. Mit zweien wächst die Blume, während der Sand schmilzt.

level-two-swarms = Zwei Schwärme
    .brief = Glühkäfer fliegen nach einem Takt weg. Mach zwei Leuchtgläser.
    .hint = Das Kind fängt nur einen Schwarm je Takt. Wann sollte welcher kommen?
    .insight = Lockst du zwei Schwärme zugleich, fliegt einer weg, während das Kind den anderen fängt. Lass eine Werkbank einen Takt leer, und sie kommen nacheinander.
    .wish = Ein Kind fängt einen Schwarm je Takt, egal wie lange der andere bleibt. Mit zwei Kindern muss Locken nicht mehr warten.

level-whose-wick = Wessen Docht?
    .brief = Für die Lampe liegt schon alles bereit. Die Kerze dauert länger.
    .hint = Beide Lichter brauchen Garn. Wer zuerst bereit ist, braucht es nicht unbedingt zuerst.
    .insight = Die Lampe könnte sofort brennen, doch die Kerze braucht das Garn, ehe die Gärtnerin Zeit für neues hat. Lass eine Werkbank leer und gib der Lampe den zweiten Docht.
    .wish = Der zweite Docht belegte die Gärtnerin bis Takt 4. Mit Garn für beide entfällt das Schälen, und die Lampe lässt sich doch sofort füllen.

level-last-spark = Die Kiesbank
    .brief = Glut hält zwei Takte, und das Holz reicht nur einmal dafür.
    .hint = Ordne die Aufträge der Gärtnerin und rechne dann vom Holzstoß zurück.
    .insight = Erst schälen, damit der Tüftler arbeiten kann. So kommt der Holzstoß spät, also rechne von ihm zurück: Starte Funken erst, wenn Schichten läuft, und die Glut glimmt noch, wenn das Holz bereit ist.
    .wish = Die Gärtnerin gab das Tempo vor, mit Schälen und Schichten. Nun ist das Holz einen Takt früher bereit, also muss auch die Glut früher her: Funken kommt vor Tunken.

level-let-them-go = Mittsommernacht
    .brief = Die Glühkäfer sind schon da, und sie bleiben nicht.
    .hint = Ein leeres Glas ist für vieles gut. Worauf wartest du länger: auf Glühkäfer oder auf Wasser?
    .insight = Lass die ersten Glühkäfer fliegen. Sie zu fangen kostet das Glas, das Tau sammeln sollte, und das Netz findet in nur einem Takt neue.

level-after-supper = Die Küchentür
    .brief = Glühkäfer bleiben einen Takt, und das Kind hat Hunger.
    .hint = Das Kind hat zwei Aufträge, und die Glühkäfer bestimmen die Reihenfolge.
    .insight = Kommen die Glühkäfer im selben Takt wie der Honig, muss Naschen warten, und das zweite Glas auch. Starte Locken einen Takt später: Das Kind nascht zuerst, und beide Gläser füllen sich im selben Takt.
    .wish = Das zweite Glas wartete auf den Honig. Kommt er einen Takt früher, ist das Naschen vorbei, wenn die Glühkäfer da sind, und Locken muss nicht warten.

level-the-glassworks = Die Glashütte
    .brief = Nun kommt alles zusammen: Wege, Werkbänke, volle Hände und flüchtige Karten.
    .hint = Zwei Wege führen zum Glas. Einer braucht den Tüftler kaum.
    .insight = Ein neues Glas dauert einen Takt länger als Kleben, braucht den Tüftler aber nur einen Takt. Erst tunken, dann ist er genau frei, wenn das Heißglas kommt.
    .wish = Das neue Glas sollte nur den Tüftler entlasten. Sind es zwei, tunkt einer, der andere klebt, und der Sand bleibt liegen.

level-ember-and-wing = Glut und Flügel
    .brief = Ein Feuer und ein Leuchtglas. Beide hängen an einer flüchtigen Karte.
    .hint = Keine Werkbank hat einen Takt übrig. Welche Karte darf etwas zu früh entstehen?
    .insight = Glut hält einen Takt länger als Glühkäfer, darf also zuerst entstehen. Funken ja, Zünden noch nicht: Hol die Glühkäfer, während das Glas brennt, und vollende beide Lichter zugleich.

level-slow-and-steady = Der Steg
    .brief = Drei Lichter für den Steg, und zwei ihrer Gläser sind kaputt.
    .hint = Schnellere Glühkäfer helfen nur, wenn ein Glas für sie da ist.
    .insight = Nicht jedes Gerät lohnt sich. Das Netz bringt schneller Glühkäfer, doch dir fehlen Gläser, und Knüpfen hält den Tüftler vom Kleben ab. Lass die Blume beide Schwärme locken.
    .wish = Das Netz war nur zu teuer, weil es den Tüftler vom Kleben abhielt. Mit einem zweiten Tüftler zum Knüpfen lohnt es sich doch.

level-harbour-night = Hafennacht
    .brief = Die Boote kehren heim. Häng vier Lichter an die Hafenmauer.
    .hint = Wer hat am meisten zu tun, und was muss vorher geschehen?
    .insight = Das Kind hat sechs Takte Arbeit und kann ohne Netz nicht anfangen. Halte den Tüftler frei, bis das Garn kommt: Fürs Erste gibt es genug Gläser, das kaputte kann warten.
    .wish = Die sechs Takte des Kindes kamen zuletzt und ließen sich nicht teilen. Zwei können nebeneinander keschern und fangen, wenn das Kleben bis dahin erledigt ist.

level-the-far-fire = Der lange Strand
    .brief = Ein Holzstoß steht bereit. Der andere liegt noch am Ufer verstreut.
    .hint = Das übrige Holz reicht für eine Glut. Welches Feuer hat mehr davon?
    .insight = Lass den fertigen Holzstoß stehen: Er kann ohne Nachteil auf die Kerze warten. Der andere wird zuletzt geschichtet und hat nur Zeit für den schnellen Weg, also gehört die Glut ihm.
    .wish = Schaben, Schälen und Schichten standen alle bei der Gärtnerin an. Ist nichts zu schichten, bleibt das Holz für Funken, und jedes Feuer bekommt seine eigene Glut.

level-last-light = Letztes Licht
    .brief = Eine Blume, ein Samen und fünf Lichter für das letzte Boot.
    .hint = Jedes Locken belegt eine Blume drei Takte lang. Muss es beide Male dieselbe sein?
    .insight = Ernten kann warten, denn die Presse hat fürs Erste einen Samen. Lass die alte Blume vorher einen Schwarm locken, dann bleibt für die neue nur noch einer.
    .wish = Weil ein Samen fehlte, musstest du ernten und warten, bis eine neue Blume keimt. Mit einem Samen für jedes Öl kann die alte Blume beide Schwärme locken.

level-after-midnight = Nach Mitternacht
    .brief = Manche Karten wandeln sich. Eine Knospe wird in drei Takten von selbst zur Blume.
    .hint = Zum Aufblühen braucht die Knospe keine Werkbank. Was könnte die Gärtnerin derweil tun?
    .insight = Pflanz erst einen Samen und säe den anderen, während die Knospe aufgeht. Der langsamere Weg zur Blume kostet nur einen Takt an der Werkbank, den Rest macht der Tisch.
    .wish = Eine frühere Knospe nützt nichts, solange die eine Werkbank fünf Takte Arbeit hat. Ist Säen so schnell wie Pflanzen, lohnt das Warten auf eine Knospe gar nicht.

level-a-wet-night = Eine nasse Nacht
    .brief = Zwei Scheite sind trocken, zwei nass. Nassholz trocknet in vier Takten von selbst.
    .hint = Beide Lichter beginnen mit Holz. Welches kann eher bis Takt 4 warten?
    .insight = Trenn das trockene Paar und lass die Gärtnerin warten. Vom Scheit zur Laterne sind es fünf Takte, zum Feuer nur vier. Also bekommt das Glas trockenes Holz und der Holzstoß das nasse.

level-past-bedtime = Schlafenszeit
    .brief = Jagen füllt ein Glas in einem Takt. Danach schläft das Kind drei Takte.
    .hint = Welche Takte kann das Kind verschlafen, ohne dass es fehlt?
    .insight = Jagen am Anfang, Jagen am Ende. Im ersten Schlaf lockt die Blume einen Schwarm, der genau zum Aufwachen kommt. Der zweite Schlaf kostet nichts, denn die Arbeit ist getan.
    .wish = Der Schlaf gab das Tempo vor, und Locken richtete sich nur nach seinem Ende. Ist er kürzer, musst du die Glühkäfer sofort locken.

level-cold-hearth = Kalter Herd
    .brief = Die letzte Glut erlischt, ehe das Holz geschichtet ist, und der Feuerstein ist weg.
    .hint = Niemand verlangt eine Fackel. Was bleibt, wenn eine abbrennt?
    .insight = Schür die Glut und pflanz den Samen, bevor du schichtest. Die Fackel selbst nützt nichts, wird aber rechtzeitig für den Holzstoß zu frischer Glut. So brauchst du keine Kerze.
    .wish = Sieben Takte Arbeit standen an einer Werkbank an; Knospe und Fackel kamen allein zurecht. Mit zweien passen die anderen Aufträge neben die der Gärtnerin.

level-the-glasshouse = Das Gewächshaus
    .brief = Ein Samen für die Presse und eine Knospe, die Glühkäfer lockt, sobald sie blüht.
    .hint = Eine Blume gäbe es schon, ehe die Knospe aufgeht. Woher nähme die Presse dann den Samen?
    .insight = Lass Samen und Knospe die Rollen tauschen. Säe den Samen, und seine Blume lockt einen Takt früher, als die Knospe aufgeht. Ernte dann deren Blume, und die Presse hat rechtzeitig wieder Samen.
    .wish = Der eine Samen sollte Blume und Öl zugleich werden. Locken zwei Knospen die Schwärme, kann er gleich in die Presse.

level-mill-hill = Der Mühlberg
    .brief = Zwei Feuer für den Berg, eine Kerze für die Mühle, und ein Scheit ist übrig.
    .hint = Geschürte Glut kehrt vier Takte später wieder. In welchem Takt käme sie am besten?
    .insight = Schür die Glut im letzten Moment. Sofort geschürt, kommt und geht sie, ehe der zweite Holzstoß steht. Einen Takt später geschürt, glimmt sie noch, und das letzte Feuer dauert einen Takt.
    .wish = Die zwei Holzstöße der Gärtnerin gaben das Tempo vor, und die Glut musste nur für den zweiten da sein. Der kommt nun früher, also schür sie sofort.

level-the-small-hours = Tief in der Nacht
    .brief = Was arbeitet, altert nicht: Trocknen und Gießen geben die Glut so frisch zurück, wie sie war.
    .hint = Zünden ist schneller als Anfachen. Wo könnte die Glut die drei Takte Schichten verbringen?
    .insight = Lass den Tüftler ruhen und spar das Wachs für die Glut. Sie trocknet das Holz und gießt ohne Pause die Kerze. So glimmt sie noch, wenn der Holzstoß steht.
    .wish = Der Holzstoß musste warten, bis das nasse Scheit trocken war. Mit zwei trockenen beginnt Schichten sofort.

level-two-torches = Zwei Fackeln
    .brief = Zwei kaputte Gläser, zwei Fackeln zum Löten und keine Glut im Haus.
    .hint = Eine Fackel brennt bei der Arbeit nicht ab. Wie früh könntest du Glut haben?
    .insight = Löte beide Gläser mit einer Fackel und lass die andere liegen. Sie brennt zwei Takte früher ab, und ihre Glut beginnt das lange Gießen, während noch gelötet wird.
    .wish = Eine Fackel musste beide Gläser löten, damit die andere abbrennen konnte. Bei dreien löten zwei zugleich, und die dritte bleibt liegen.

level-the-watchtower = Der Wachturm
    .brief = Eine Glut jetzt, eine, wenn die Fackel abbrennt, und Wachs für nur eine Kerze.
    .hint = Gießen hält eine Glut am Leben. Welche der beiden könnte bis zum zweiten Holzstoß halten?
    .insight = Lass die erste Glut ungenutzt erlöschen. Das eine Gießen gehört der Glut aus der Fackel, denn nur sie kann glimmen, bis der letzte Holzstoß steht.

level-the-keeper = Der Wärter
    .brief = Nur der Wärter entzündet den Leuchtturm, und ohne Arbeit nickt er ein.
    .hint = Der Wärter erwacht, kurz bevor eine Lampe fertig sein kann. Was hält ihn wach?
    .insight = Spar die Binse für den Wärter und gib das fertige Garn der Lampe. Spleißen hält ihn wach, bis sie gefüllt ist, und seinen Docht bekommt die Kerze.
    .wish = Der Wärter erwachte einen Takt zu früh für die Lampe, und nur Spleißen hielt ihn wach. Lass ihn weiterschlafen, und er erwacht genau, wenn sie gefüllt ist.

level-the-cottage-stair = Die Stiege
    .brief = Ausnahmsweise ist der Wärter wach, und eine Binse liegt bereit.
    .hint = Nichts hält ihn wach, bis die Lampe fertig ist. Wann schläft er am besten?
    .insight = Gib dem Wärter nichts zu tun. Spleißen schiebt sein Nickerchen nur auf. In Ruhe gelassen, nickt er gleich ein und erwacht genau, wenn die Lampe gefüllt ist.

level-after-the-gale = Nach dem Sturm
    .brief = Der Sturm hat drei Gläser zerschlagen und das letzte Scheit durchnässt.
    .hint = Der Tüftler braucht neun Takte für drei Gläser. Woher könnte sonst noch eines kommen?
    .insight = Die Glut kann ihr Holz selbst trocknen. Schür sie mit diesem Scheit, und die Fackel lötet zwei Gläser, während der Tüftler das dritte klebt.
    .wish = Die Fackel lohnte nur, weil Kleben langsam war. Nun klebt der Tüftler alle drei Gläser, und die Glut darf erlöschen.

level-the-landing = Der Anleger
    .brief = Boot und Gezeiten kommen und gehen. Bei der Arbeit stehen sie still.
    .hint = Du brauchst das Boot und die Ebbe. Was ist zuerst fort?
    .insight = Nimm zuerst, was zuerst geht. Das Boot hat zwei Takte, die Ebbe drei: gerade genug, um zu entladen und dann zu waten. Die Binse läuft nicht weg.
    .wish = Boot und Ebbe bestimmten die Reihenfolge, die eine Werkbank aber die Dauer. Mit zweien arbeiten Kind und Tüftler Seite an Seite.

level-the-foreshore = Am Spülsaum
    .brief = Die Ebbe bringt Muscheln, die Flut Holz, das erst trocknen muss.
    .hint = Das Holz hat den weitesten Weg. Was geht, ohne die Gezeiten aufzuhalten?
    .insight = Nimm Buddeln, obwohl Waten schneller ist. Hältst du die erste Ebbe auf, kommt das Holz zu spät, und die zweite kommt gerade dann, wenn das Feuer die Werkbank braucht.

level-the-net-lofts = Der Netzboden
    .brief = Zwei Feuer brauchen zweimal Glut, und das Scheit für die zweite treibt noch im Meer.
    .hint = Die erste Glut könnte sofort ein Feuer zünden. Wartet denn etwas auf dieses Feuer?
    .insight = Lass die erste Glut für die zweite sorgen. Ehe sie etwas zündet, trocknet sie das Scheit aus dem Netz, und das gibt zwei Takte früher Funken.
    .wish = Ein Scheit fehlte, und das aus dem Meer war nass. Von vieren sind zwei zum Schichten und zwei für Funken da, und das Netz bleibt am Haken.

level-the-harbour-bar = Die Sandbank
    .brief = Die Boje lässt sich nur verankern, wenn das Boot da ist und Flut herrscht.
    .hint = Die Flut endet gerade, wenn das Boot einläuft. Könnte sie später beginnen?
    .insight = Wate nach einer zweiten Muschel, die niemand braucht. Hältst du die Ebbe auf, kommt die Flut später und trifft das Boot.
    .wish = Flut und Boot verpassten sich. Nach einer kürzeren Ebbe steht das Wasser schon beim ersten Besuch des Boots hoch, und niemand muss zweimal waten.

level-a-drop-of-oil = Ein Tropfen Öl
    .brief = Die Presse gibt sofort Öl, doch die Boje muss auf Boot und Flut warten.
    .hint = Das Boot ist immer drei Takte fort. Was bestimmt, wann es ablegt?
    .insight = Nimm den langen Weg zum Öl: Warte auf die Knospe und handle mit ihrer Blume, sobald das Boot zurück ist. So legt es einen Takt früher ab und ist einen Takt früher da, zur Flut.
    .wish = Am Öl lag es nie: Boot und Flut verpassten sich. Ein Boot, das früher ablegt, ist früher zurück und trifft die Flut in Takt 8.

level-the-ferry = Die Fähre
    .brief = Leuchtturm und Lampe sollen brennen, und am Ende muss das Boot im Hafen sein.
    .hint = Der Wärter erwacht in Takt 3. Was muss bis dahin mindestens getan sein?
    .insight = Leg keinen Vorrat an. Ein Öl und ein Docht reichen, um den Wärter zu erwischen, und ein nur einmal entladenes Boot ist rechtzeitig zurück. Das Öl der zweiten Lampe kommt aus der Presse.
    .wish = Buddeln belegte drei Takte lang eine Werkbank. Fällt es weg, lohnt der Vorrat doch: Entlade zweimal und sei fertig, ehe das Boot ablegt.

level-grey-light = Morgengrauen
    .brief = Ein Licht ruft das Boot: Winken macht in einem Takt aus dem Segel ein Boot.
    .hint = Das zweite Öl ist auf dem Boot. Muss die Fackel untätig abbrennen?
    .insight = Wink sofort. Das kostet das Feuer einen Takt, denn bei der Arbeit brennt die Fackel nicht ab. Doch das Öl kommt zwei Takte früher, und die Kerze hat den weiteren Weg.
    .wish = Das Boot fürs Öl heranzuwinken verzögerte die zweite Kerze und die Glut. Mit genug Öl bleibt die Fackel liegen und brennt einen Takt früher ab.

level-the-channel = Die Fahrrinne
    .brief = Du brauchst das Boot zweimal: für sein Öl und um die Boje hinauszubringen.
    .hint = Wann ist Flut? Rechne von dort zurück, wann das Boot einlaufen muss.
    .insight = Lass einen Takt verstreichen und lotse dann das Boot herein. Sofort gerufen, ist es vor der Flut wieder fort. In Takt 1 gerufen, erledigt es beides bei einem Besuch.
    .wish = Waten hielt die Flut auf, und Ankern musste auf sie warten. Nun kommt sie einen Takt früher, also brauchst du das Boot sofort.

level-one-flame = Eine Flamme
    .brief = Laterne und Kerze aus einer einzigen Glut, und das Boot soll dazu daheim sein.
    .hint = Die Flamme hat als Glut und als Fackel zu tun. Welcher Wandel geht schneller?
    .insight = Gieß zuerst, auch wenn die Glut auf den Docht warten muss. Schüren macht in einem Takt aus Glut eine Fackel, doch die wird erst nach drei Takten ohne Arbeit zu Glut.

level-the-harbour-mouth = Die Hafeneinfahrt
    .brief = Zwei Bojen für die Einfahrt. Das Boot ist fort, ehe die Flut kommt.
    .hint = Es reicht für eine Lampe mehr als nötig. Wer könnte sie brauchen, und wann?
    .insight = Entzünde den Leuchtturm, auch wenn das Ziel ihn nicht verlangt. Er ist fertig, wenn das Boot ablegt, und holt es gleich zurück, zur steigenden Flut.

level-the-morning-watch = Die Morgenwache
    .brief = Drei Lichter, eine Werkbank und ein Wärter, der die ganze Nacht auf war.
    .hint = Hört der Wärter auf, fällt er vier Takte aus. Was füllt sie genau?
    .insight = Entladen, Füllen und Basteln dauern genau ein Nickerchen des Wärters. Leg die drei zwischen Flicken und Aufstieg, mach die Kerze zuletzt, und kein Takt geht verloren.
    .wish = Die eine Werkbank stand nie still, also half nur weniger Arbeit. Geht Entladen schneller, passt Tunken ins Nickerchen des Wärters, und Basteln kommt zuletzt.

level-home-by-dawn = Heim im Frühlicht
    .brief = Die letzten drei Lichter der Nacht, und am Ende liegt das Boot sicher im Hafen.
    .hint = Das Boot muss nicht die ganze Nacht da sein, nur am Ende. Was könnte es zurückholen?
    .insight = Die Kerzen dauern am längsten und kommen doch zuletzt. Entlade zweimal und entzünde erst den Leuchtturm. Dann darf das Boot ablegen: Der Strahl lotst es heim, während die Kerzen fertig werden.
    .wish = Entladen verzögerte das Öl und hielt das Boot fest. Dauert es halb so lang, kann eine Kerze früher dran, und das Boot ist in Takt 7 von selbst daheim.

level-bramble-knoll = Brombeerkuppe
    .brief = Vier Lampen für den Weg und eine Laterne für oben, alles aus einem Samen.
    .hint = Zähl die Arbeit zusammen: Wie viel Platz bleibt? Was geht schon vor dem ersten Ernten?
    .insight = Lass nur die erste Blume keimen, auch wenn weiter Mulch anfällt, und säe die anderen zwei. Das braucht mehr Wasser, also sammle Tau lange vorher, solange die Presse noch keinen Samen hat.

level-windle-down = Windiger Kamm
    .brief = Drei Laternen und zwei Lampen am Grat, alles aus einem Samen.
    .hint = Von allem genug zu haben ist das eine. Es im richtigen Takt zu haben das andere.
    .insight = Schäl beide Binsen, die zweite erst nach dem ersten Ernten, und lass die Presse bis Takt 6 ruhen. Dann keimen in Takt 4 zwei Blumen zugleich und in Takt 8 noch zwei.

level-chandlers-fell = Kerzenberg
    .brief = Fünf Kerzen für die Berghütte, mit einer Gärtnerin und einem Bienenkorb.
    .hint = Was die Gärtnerin entlastet, belastet den Bienenkorb. Wie viel verträgt jeder?
    .insight = Säe eine Blume, die für kein Licht nötig ist, und lass die Bienen nur zweimal Wachs machen, während die Gärtnerin schält. Schab die anderen drei, ehe die Blume da ist und nach der letzten Binse.

level-marram-head = Strandhaferdüne
    .brief = Vier Leuchtgläser für die Dünen und eine Harke, die den Pfad frei hält.
    .hint = Für vier Schwärme braucht eine Blume zwölf Takte. Wer hat im allerersten am meisten zu tun?
    .insight = Lass das Heißglas erkalten: Der Tüftler muss sofort schnitzen, damit ein Beet zwei Blumen bringt, die abwechselnd locken. Schmilz dafür den Sand und blas dieses Glas vor dem Kleben.

level-cormorant-rock = Kormoranfels
    .brief = Vier Leuchtgläser für den Fels vorm Hafen und ein Ofen für seinen Hüter.
    .hint = Jeder Schwarm braucht eine freie Werkbank, wenn er kommt. Was passt dazwischen?
    .insight = Säe eine zweite Blume, obwohl eine alle Schwärme locken könnte, und stell beide Gläser zugleich für Tau auf. Lass das Locken überlappen und bau den Ofen zuletzt, neben dem letzten Locken und Fangen.

level-moth-fell = Falterhöhe
    .brief = Fünf Leuchtgläser für den Pfad über die Höhe, ehe die Falter fliegen.
    .hint = Drei Aufträge wollen den ersten Takt. Welcher lässt sich am leichtesten nachholen?
    .insight = Lass den ersten Schwarm ziehen, obwohl Kind und Glas bereit sind, und pflanz sofort einen Samen. Pflanz auch den anderen: Zwei Blumen locken zwei Schwärme, die das Kind vor dem letzten Jagen fängt.

level-watch-crag = Wachtklippe
    .brief = Fünf Feuer auf der Klippe und nur eine Glut für den Anfang.
    .hint = Der letzte Holzstoß kommt spät, was du auch tust. Was bleibt, um ihn anzuzünden?
    .insight = Spar die Glut fürs allerletzte Feuer. Trockne ein Scheit, das es nicht nötig hat, und gieß die Kerze, während der Tüftler ruht. Dann schür zweimal, und zwei Fackeln tragen die Glut ans Ziel.

level-gannet-stack = Tölpelfelsen
    .brief = Drei Bojen rund um den Felsen, und Öl für nur zwei.
    .hint = Finde den Takt, in dem sich Boot und Flut treffen. Wie käme er früher?
    .insight = Lass eine zweite Blume keimen, für Öl, das niemand braucht, denn promptes Handeln bringt das Boot einen Takt früher zurück. Damit sie rechtzeitig blüht, lass das Kind bei der ersten Ebbe warten.

level-morning-ness = Morgenkap
    .brief = Zwei Leuchttürme fürs Kap, eine Lampe und zwei Kerzen. Alles Öl ist noch auf See.
    .hint = Die Werkbänke sind anfangs leer und später voll. Was geht schon, ehe das Boot da ist?
    .insight = Spleiß dreimal in Folge, einmal mehr als nötig, damit der Wärter für die erste Lampe wach bleibt. Gib das Öl dann abwechselnd Kerzen und Lampen und lass das Boot auf den letzten Handel warten.
