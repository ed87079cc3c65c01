level-first-light = Primera luz
    .brief = Cultiva una flor y haz un fanal antes de que acabe el turno 3.

level-first-plan = Un poco de previsión
    .brief = Una Jardinera y dos luces por hacer. Planea antes de empezar.
    .hint = Alumbrar espera a la Flor, no a la Jardinera. Empieza por Cultivar.
    .insight = La Semilla y el Agua se gastan, pero la Jardinera vuelve, a tiempo de enrollar la Vela mientras se hace el Fanal. Empieza por la tarea a la que otra espera.

level-two-ways-round = Dos caminos
    .brief = Muchas cartas se hacen de varias formas. Busca la vía más rápida al Candil.
    .hint = Dos recetas dan Cordel y dos dan Vieira. Compara sus turnos.
    .insight = Trenzar y Peinar tardan un turno cada una. Además, Peinar deja un Leño, y Pelar, Abono. Aquí las sobras no te servían, pero pronto te servirán.
    .wish = Otra Niña no tendría dónde trabajar, y otro taller, nadie rápido que lo usara. Solo se podía acabar antes con una tarea menos.

level-waste-not = Nada se tira
    .brief = El aljibe está seco. Enciende un Fanal y un Candil.
    .hint = Mira todo lo que da Prensar, no solo el Aceite.
    .insight = Prensar una Semilla da Aceite y deja Abono. Abonar tarda más que Cultivar, pero menos que Rocío y Cultivar juntos.
    .wish = El Abono nunca faltó, pues lo deja Prensar. Abonar solo ganaba porque Cultivar esperaba al Rocío: con Agua a mano, Cultivar es más rápido.

level-bees-first = El frasco roto
    .brief = El único Frasco está hecho añicos. Enciende un Fanal y una Vela.
    .hint = Reparar no es la única forma de tener un Frasco.
    .insight = Presta la Flor a las abejas antes de gastarla. Libar es la vía lenta a la Cera, pero su Miel viene en Frasco y no hay nada que reparar.
    .wish = Con un taller, la Jardinera y el Artesano se alternaban. Con dos, el Frasco se repara entretanto y nadie tiene que esperar a Cenar.

level-two-by-two = Cuatro postes
    .brief = Una Flor, una Semilla y cuatro postes que piden su Fanal.
    .hint = De dos en dos, las Flores salen antes. ¿Cómo dar pareja a cada Semilla?
    .insight = Sacude la Flor antes de sembrar nada. Sus tres Semillas y la tuya llenan dos hileras, y cada hilera lleva un turno menos que cultivar dos Flores sueltas.
    .wish = Sembrar solo convenía porque Cultivar era lento. A un turno cada una, dos Flores sueltas ganan a una hilera, aunque solo hay Agua para hacerlo una vez.

level-borrowed-wood = La senda de la orilla
    .brief = Dos Candiles para la senda y la leña justa para una Fogata.
    .hint = Un Leño gastado no siempre se pierde del todo.
    .insight = Talla un Rastrillo con la leña de la Fogata. Halla Vieiras en un tercio del tiempo y desentierra más Leños de los que costó.
    .wish = El Rastrillo convenía porque, con un taller, cada turno contaba. Con dos, la Niña criba con calma mientras la Jardinera apila la leña tal cual.

level-side-by-side = Lado a lado
    .brief = Dos talleres hacen dos recetas a la vez. Inicia ambas y pulsa Turno.
    .hint = Cultivar y Reparar no comparten cartas: ninguna espera a la otra.
    .insight = Cada turno avanza todas las recetas en marcha. La Flor crece mientras se repara el Frasco: seis turnos de trabajo en cuatro.

level-second-thoughts = Pensándolo bien
    .brief = El aljibe vuelve a estar seco, pero ya caben dos tareas.
    .hint = Abonar no empieza hasta que acaba Prensar. ¿No hay un camino a la Flor sin esa espera?
    .insight = Más trabajo puede llevar menos tiempo. Rocío y Cultivar suman un turno más que Abonar, pero no esperan al Abono, así que con otro taller acaban antes.
    .wish = Abonar no era lento: empezaba tarde, porque su Abono venía de la Prensa. Si empieza ya, gana a Rocío y Cultivar.

level-small-beginnings = El portón de la playa
    .brief = Un Fanal para el portón y una Fogata para la playa. Falta un Leño.
    .hint = Sigue cada luz hasta su primer paso y suma los turnos del camino.
    .insight = Peinar tarda solo un turno, pero Apilar lo espera, y Prender espera a Apilar. Esa cadena dura seis turnos: debe empezar ya y no parar. Lo demás cabe a su lado.
    .wish = Peinar, Apilar y Prender eran la cadena larga; la Vela y la Flor solo cabían a su lado. Una Pira le quita cuatro turnos a esa cadena.

level-the-early-flower = El muro del huerto
    .brief = Dos Fanales y un Frasco. Las abejas ayudan si tienen una Flor.
    .hint = ¿Qué importa más: cuándo se abre la última Flor o cuándo la primera?
    .insight = Sembrar da antes dos Flores, pero Cultivar da antes una, y a las abejas les basta una. Cultívalas sueltas, y la segunda crece mientras trabaja la Colmena.

level-threes-and-twos = Una noche ajetreada
    .brief = Dos talleres, cinco tareas y ni un turno de sobra.
    .hint = Suma los turnos de las cinco tareas. ¿Cómo repartirlos por igual en dos talleres?
    .insight = Doce turnos solo se reparten por igual de un modo: las dos tareas de 3 en un taller y las tres de 2 en el otro. Así que Prensar va antes que Encerar, para tener listo el Aceite.
    .wish = Doce turnos de trabajo llenaban los dos talleres, y once aún llevarían seis. Solo un tercer taller hace hueco.

level-two-wicks = Dos mechas
    .brief = Tres talleres. La Vela y el Candil necesitan mecha.
    .hint = Las dos mechas no corren la misma prisa, ni hay por qué hacerlas igual.
    .insight = La Vela pide su Cordel pronto, y el Candil, al final. Haz la misma carta de dos formas: la Niña trenza una mecha antes de cribar, y la Jardinera pela la otra después de raspar.
    .wish = La Niña hacía falta para cribar y para trenzar. Con dos, una criba desde el principio y la otra trenza ambas mechas.

level-one-gardener = Una sola Jardinera
    .brief = Cada persona o herramienta hace una tarea a la vez, aunque sobren talleres.
    .hint = La Jardinera tiene dos tareas. ¿De cuál depende más trabajo?
    .insight = Raspa primero, y el Artesano encera mientras la Jardinera cultiva. Si dos tareas piden las mismas manos, mira qué retrasa cada una.

level-slow-hands = El juncal
    .brief = La Niña hace Cordel el doble de rápido que la Jardinera. Haz dos Candiles.
    .hint = Cuenta los turnos de lo que solo la Niña puede hacer.
    .insight = Solo la Niña puede Cribar, así que cada turno que trenza retrasa las Vieiras. Da los dos Juncos a la Jardinera, que tarda el doble pero no tiene nada más que hacer.

level-one-press = Una sola Prensa
    .brief = Tres luces esperan a una sola Prensa.
    .hint = El Aceite llega poco a poco. ¿Qué luz puede esperarlo mejor?
    .insight = El tercer Aceite no llega antes del turno 6: déjalo para la tarea más rápida. Inicia primero los dos Untar y llena el Candil al final.

level-one-of-each = Velas en la ventana
    .brief = Dos Velas para la ventana, con una Colmena y una Prensa.
    .hint = Elijas la vía que elijas, la segunda Vela tendrá que hacer cola.
    .insight = Dos Velas enceradas hacen cola en la Colmena, y dos untadas, en la Prensa. Haz una de cada, y las dos herramientas trabajan a la vez.
    .wish = Untar marcaba el ritmo: dos turnos para su Aceite y tres propios. Una Vela encerada solo lleva cuatro, así que no era la que corría prisa.

level-a-second-pair-of-hands = El banco del Artesano
    .brief = Dos Frascos rotos, una Vela por encerar y un Artesano.
    .hint = Cuenta cuánto ocupa cada vía al Artesano, no solo cuánto tarda.
    .insight = Dos Frascos llevan seis turnos, con Horno o sin él. Pero el Horno trabaja solo: ármalo primero, y el Artesano encera la Vela mientras se hornean.
    .wish = El Horno solo convenía porque Reparar era lento. A dos turnos por Frasco, al Artesano le conviene no tocar la Arcilla.

level-three-headlands = Tres cabos
    .brief = Una Fogata en cada cabo y un Fanal en casa.
    .hint = Prender devuelve su Vela, pero tras dos turnos. ¿A qué esperan las Piras?
    .insight = La meta no pide Velas, y una sola prendería todos los fuegos. Aun así, haz dos: aquí la Vela es una herramienta, y con otra prendes dos fuegos a la vez.
    .wish = Nada se prendía hasta que las abejas daban Cera, y por muchas Colmenas que haya, tienen una sola Flor. Ahora la primera Vela llega tres turnos antes.

level-while-it-glows = Mientras arda
    .brief = Hay cartas fugaces: la Brasa se apaga en dos turnos; el Vidrio al rojo se enfría en uno.
    .hint = La Semilla aguanta. La Brasa y el Vidrio al rojo, no.
    .insight = Usa la Brasa antes de que se apague y el Vidrio al rojo antes de que se enfríe; la Semilla, después. Una carta no pierde vida en una receta en marcha.
    .wish = Las cartas fugaces fijaban el orden, no la duración: seis turnos de trabajo para un taller. Con dos, la Flor crece mientras se funde la Arena.

level-two-swarms = Dos enjambres
    .brief = Las Luciérnagas se van en un turno. Llena dos Farolitos.
    .hint = La Niña solo atrapa un enjambre por turno. ¿Cuándo debe llegar cada uno?
    .insight = Si atraes dos enjambres a la vez, uno se escapa mientras la Niña atrapa el otro. Deja un taller vacío un turno y llegarán uno tras otro.
    .wish = Una Niña atrapa un enjambre por turno, por mucho que el otro se quede. Con dos, no hay por qué retrasar Atraer.

level-whose-wick = ¿De quién es la mecha?
    .brief = Todo lo del Candil ya está en la mesa. La Vela tardará más.
    .hint = Las dos luces piden Cordel, pero la primera en estar lista no es la que más prisa tiene.
    .insight = El Candil podría encenderse ya, pero la Vela necesita ese Cordel antes de que la Jardinera pueda hacer otro. Deja un taller vacío, y que el Candil use la segunda mecha.
    .wish = La segunda mecha ocupaba a la Jardinera hasta el turno 4. Con Cordel para ambas luces no hay que pelar nada, y el Candil sí puede llenarse ya.

level-last-spark = El pedregal
    .brief = Una Brasa dura dos turnos, y solo sobra leña para una.
    .hint = Ordena las tareas de la Jardinera y cuenta hacia atrás desde la Pira.
    .insight = Pela primero, para que el Artesano trabaje. Eso retrasa la Pira, así que cuenta desde ella: haz la Chispa con Apilar ya en marcha, y la Brasa aún arderá cuando la leña esté lista.
    .wish = La Jardinera marcaba el ritmo, con Pelar y luego Apilar. Ahora la leña está un turno antes, la Brasa también urge más, y Chispa va antes que Encerar.

level-let-them-go = Noche de verano
    .brief = Las Luciérnagas ya están aquí, y no se quedarán.
    .hint = Un Frasco vacío tiene varios usos. ¿Qué tarda más en llegar: las Luciérnagas o el Agua?
    .insight = Deja ir las primeras Luciérnagas. Atraparlas ocupa el Frasco que debería juntar Rocío, y la Red encuentra más en un solo turno.

level-after-supper = La puerta de la cocina
    .brief = Las Luciérnagas duran un turno, y la Niña no ha cenado.
    .hint = La Niña tiene dos tareas, y las Luciérnagas deciden cuál va antes.
    .insight = Si las Luciérnagas llegan a la vez que la Miel, Cenar debe esperar, y el segundo Frasco también. Retrasa Atraer un turno: la Niña cena antes y los dos Frascos se llenan en el mismo turno.
    .wish = El segundo Frasco esperaba a la Miel. Con ella un turno antes, la Niña ya cenó cuando llegan las Luciérnagas, y no hay que retrasar Atraer.

level-the-glassworks = La vidriería
    .brief = Ahora todo se junta: caminos, talleres, manos ocupadas y cartas fugaces.
    .hint = Hay dos vías al Frasco. Una apenas necesita al Artesano.
    .insight = El vidrio nuevo tarda un turno más que Reparar, pero solo ocupa uno al Artesano. Encera primero, y estará libre justo cuando salga el Vidrio al rojo.
    .wish = El vidrio nuevo solo servía para aliviar al Artesano. Con dos, uno encera y otro repara, y la Arena se queda donde está.

level-ember-and-wing = Brasas y alas
    .brief = Una Fogata y un Farolito. Los dos dependen de una carta fugaz.
    .hint = A ningún taller le sobra un turno. ¿Qué carta podría hacerse un poco antes de tiempo?
    .insight = La Brasa dura un turno más que las Luciérnagas, así que va antes. Haz la Chispa, pero no enciendas aún: caza el enjambre mientras se hornea el Frasco, y acaba ambas luces a la vez.

level-slow-and-steady = El embarcadero
    .brief = Tres luces para el embarcadero, y dos Frascos están rotos.
    .hint = De nada sirve tener antes Luciérnagas si no hay Frasco.
    .insight = No toda herramienta compensa. La Red acelera las Luciérnagas, pero lo que falta son Frascos, y el Artesano no repara mientras anuda. Que la Flor atraiga los dos enjambres.
    .wish = La Red solo salía cara porque el Artesano dejaba de reparar. Con otro Artesano que la anude, sí compensa.

level-harbour-night = Noche en el puerto
    .brief = Vuelven los barcos. Cuelga cuatro luces en el muelle.
    .hint = ¿Quién tiene más trabajo, y qué debe pasar para que empiece?
    .insight = La Niña tiene seis turnos de trabajo y no empieza sin la Red. Deja parado al Artesano hasta que llegue el Cordel: hay Frascos para empezar, y el roto puede esperar.
    .wish = Los seis turnos de la Niña iban al final y no podían repartirse. Dos pueden cazar y atrapar a la vez, si para entonces ya no queda nada que reparar.

level-the-far-fire = La playa larga
    .brief = Una Pira está lista. La otra sigue dispersa por la orilla.
    .hint = Solo sobra leña para una Brasa. ¿A qué Fogata le conviene más?
    .insight = Deja en pie la Pira lista: puede esperar a la Vela sin perder nada. La otra se apila al final y solo tiene tiempo para la vía rápida, así que la Brasa es suya.
    .wish = Raspar, Pelar y Apilar esperaban a la Jardinera. Sin nada que apilar, los Leños quedan para Chispa, y cada fuego tiene su Brasa.

level-last-light = Última luz
    .brief = Una Flor, una Semilla y cinco luces para el último barco.
    .hint = Cada Atraer ocupa una Flor tres turnos. ¿Debe ser la misma las dos veces?
    .insight = Sacudir puede esperar, pues la Prensa ya tiene una Semilla. Que la Flor vieja atraiga un enjambre antes de sacudirla, y a la que nazca de ella solo le quedará uno.
    .wish = Por falta de una Semilla había que sacudir la Flor y esperar a que saliera otra. Con una Semilla por Aceite, la Flor vieja atrae los dos enjambres.

level-after-midnight = Pasada la medianoche
    .brief = Hay cartas que se transforman. Un Brote en reposo se abre en Flor en tres turnos.
    .hint = Un Brote se abre sin taller. Mientras tanto, ¿qué podría hacer la Jardinera?
    .insight = Planta una Semilla primero y cultiva la otra mientras el Brote se abre. La vía lenta a la Flor solo ocupa un turno de taller; la mesa hace el resto.
    .wish = De nada sirve un Brote más rápido si el único taller tiene cinco turnos de trabajo. Si Cultivar tarda lo mismo que Plantar, no hay por qué esperar al Brote.

level-a-wet-night = Noche de lluvia
    .brief = Dos Leños secos y dos mojados, que se secan solos en cuatro turnos.
    .hint = Las dos luces nacen de la leña. ¿Cuál puede esperar mejor al turno 4?
    .insight = Separa los dos secos y deja esperar a la Jardinera. Del Leño al Fanal van cinco turnos, y a la Fogata, solo cuatro: la leña seca es para el vidrio, y la mojada, para la Pira.

level-past-bedtime = Hora de dormir
    .brief = Correr llena un Frasco en un turno, pero luego la Niña duerme tres.
    .hint = ¿En qué turnos puede dormir la Niña sin que nadie la necesite?
    .insight = Corre al principio y al final. La primera siesta pasa mientras la Flor atrae un enjambre, que llega justo al despertar la Niña, y la segunda no cuesta nada: ya está todo hecho.
    .wish = La siesta marcaba el ritmo, y Atraer solo se ajustaba a su final. Con una más corta, hay que atraer ya a las Luciérnagas.

level-cold-hearth = El fogón frío
    .brief = La última Brasa se apagará antes de apilar la leña, y no hay Pedernal.
    .hint = Nadie pidió una Antorcha. ¿Qué queda cuando acaba de arder?
    .insight = Aviva la Brasa y planta la Semilla antes de apilar. La Antorcha no sirve por sí misma, pero deja una Brasa nueva a tiempo para la Pira, y no hace falta Vela.
    .wish = Siete turnos de trabajo esperaban un solo taller, mientras el Brote y la Antorcha iban solos. Con dos, las demás tareas caben junto a las de la Jardinera.

level-the-glasshouse = El invernadero
    .brief = Una Semilla para la Prensa y un Brote que atraerá Luciérnagas al abrirse.
    .hint = Podrías tener Flor antes de que el Brote se abra. ¿Y qué Semilla usaría la Prensa?
    .insight = Que Semilla y Brote cambien de papel. Cultiva la Semilla, y su Flor ya atrae un turno antes de abrirse el Brote. Luego sacude la del Brote, y la Prensa tiene Semilla a tiempo.
    .wish = La única Semilla hacía falta para una Flor y para Aceite. Con dos Brotes que atraigan los enjambres, va directa a la Prensa.

level-mill-hill = El cerro del molino
    .brief = Dos Fogatas para el cerro y una Vela para el molino. Sobra un Leño.
    .hint = Una Brasa avivada vuelve cuatro turnos después. ¿En qué turno vendría mejor?
    .insight = Aviva la Brasa en el último momento. Si lo haces ya, vuelve y se apaga antes de la segunda Pira. Un turno después, aún arde, y el último fuego tarda solo un turno.
    .wish = Las dos Piras de la Jardinera marcaban el ritmo, y la Brasa solo debía estar para la segunda. Ahora esa llega antes: aviva la Brasa ya.

level-the-small-hours = De madrugada
    .brief = Carta que trabaja no envejece: Secar y Verter devuelven la Brasa tal como entró.
    .hint = Encender es más rápido que Prender. ¿Dónde pasará la Brasa los tres turnos de Apilar?
    .insight = Deja parado al Artesano y guarda la Cera para la Brasa. Pasa de secar la leña a verter la Vela sin descanso, así que aún arde cuando la Pira está lista.
    .wish = La Pira no podía empezarse hasta secar el Leño mojado. Con dos secos, Apilar empieza ya.

level-two-torches = Dos Antorchas
    .brief = Dos Frascos rotos, dos Antorchas para sellarlos y ni una Brasa en casa.
    .hint = Una Antorcha que trabaja no mengua. ¿Cuándo podrías tener Brasa?
    .insight = Sella los dos Frascos con una Antorcha y no toques la otra. Esa se vuelve Brasa dos turnos antes, y empieza el largo Verter mientras se sigue sellando.
    .wish = Una Antorcha sellaba los dos Frascos para que la otra se volviera Brasa. Con tres, dos sellan a la vez mientras la tercera reposa.

level-the-watchtower = La atalaya
    .brief = Una Brasa ahora, otra al acabarse la Antorcha y Cera para una sola Vela.
    .hint = Verter mantiene viva una Brasa. ¿Cuál de las dos llegaría a la segunda Pira?
    .insight = Deja que la primera Brasa se apague sin usarla. El único Verter es para la que deja la Antorcha, pues solo esa puede seguir viva hasta la última Pira.

level-the-keeper = El Farero
    .brief = Solo el Farero enciende el Faro, y se duerme en cuanto no tiene tarea.
    .hint = El Farero despierta justo antes de que haya Candil. ¿Qué lo mantendría despierto?
    .insight = Guarda el Junco para el Farero y da el Cordel hecho al Candil. Hilar lo tiene despierto hasta que el Candil se llena, y su mecha sirve para la Vela.
    .wish = El Farero despertaba un turno antes del Candil, y había que entretenerlo con Hilar. Si duerme más, despierta justo cuando se llena.

level-the-cottage-stair = La escalera de casa
    .brief = Por una vez, el Farero está despierto, y hay un Junco a mano.
    .hint = No podrás tenerlo despierto hasta que haya Candil. ¿Cuándo conviene que duerma?
    .insight = No le des tarea al Farero. Hilar solo aplaza su siesta. Si lo dejas, se duerme enseguida y despierta en el mismo turno en que se llena el Candil.

level-after-the-gale = Tras el vendaval
    .brief = El viento rompió tres Frascos y empapó el último Leño.
    .hint = Tres Frascos le llevan nueve turnos al Artesano. ¿Con qué más se puede hacer un Frasco?
    .insight = La Brasa puede secar su propia leña. Avívala con el Leño que secó, y la Antorcha sella dos Frascos mientras el Artesano repara el tercero.
    .wish = La Antorcha solo valía la pena porque Reparar era lento. Ahora el Artesano repara los tres Frascos, y la Brasa puede apagarse.

level-the-landing = El atracadero
    .brief = El Barco y la marea van y vienen. Mientras trabajan, se detienen.
    .hint = Hacen falta el Barco y la Marea baja. ¿Cuál se irá antes?
    .insight = Atiende antes lo que antes se va. El Barco tiene dos turnos y la Marea baja, tres: lo justo para descargar y luego vadear. El Junco no se va a ir.
    .wish = El Barco y la marea fijaban el orden, pero el único taller fijaba la duración. Con dos, la Niña y el Artesano trabajan a la vez.

level-the-foreshore = Entre mareas
    .brief = La Marea baja da Vieiras, y la alta, leña que solo arde una vez seca.
    .hint = La leña tiene el camino más largo. ¿Qué puedes hacer sin frenar la marea?
    .insight = Criba, aunque Vadear sea más rápido. Frenar la primera Marea baja retrasa la leña, y la segunda llega justo cuando el taller hace falta para el fuego.

level-the-net-lofts = El desván de las redes
    .brief = Dos fuegos piden dos Brasas, y el Leño de la segunda sigue en el mar.
    .hint = La primera Brasa podría encender ya un fuego. ¿Hay algo que lo espere?
    .insight = Que la primera Brasa prepare la segunda. Antes de encender nada, que seque el Leño que trae la Red: así la Chispa salta dos turnos antes.
    .wish = Te faltaba un Leño, y el del mar venía mojado. Con cuatro, hay dos para Apilar y dos para Chispa, y la Red se queda en su gancho.

level-the-harbour-bar = La barra del puerto
    .brief = La Boya solo se fondea con el Barco en puerto y Marea alta.
    .hint = La Marea alta acaba justo al llegar el Barco. ¿Podría empezar después?
    .insight = Vadea en busca de una segunda Vieira que nadie necesita. Frenar la Marea baja retrasa la Marea alta, que así coincide con el Barco.
    .wish = La marea y el Barco iban a destiempo. Con una Marea baja más corta, hay agua en la primera visita del Barco, y nadie vadea dos veces.

level-a-drop-of-oil = Una gota de aceite
    .brief = La Prensa puede dar Aceite ya, pero la Boya espera al Barco y a la marea.
    .hint = El Barco siempre pasa tres turnos fuera. ¿Qué decide cuándo zarpa?
    .insight = Toma la vía larga al Aceite: espera al Brote y canjea su Flor en cuanto vuelva el Barco. Canjear lo hace zarpar un turno antes, y así vuelve un turno antes, para la Marea alta.
    .wish = El problema no era el Aceite: el Barco y la Marea alta iban a destiempo. Si zarpa antes, vuelve antes, y coincide con la marea en el turno 8.

level-the-ferry = El ferri
    .brief = Enciende el Faro y un Candil, y termina con el Barco en puerto.
    .hint = El Farero despierta en el turno 3. ¿Qué es lo mínimo que debe estar hecho?
    .insight = No hagas acopio. Un Aceite y una mecha bastan para encontrar despierto al Farero, y el Barco, si se descarga una sola vez, vuelve a tiempo. El Aceite del otro Candil sale de la Prensa.
    .wish = Cribar ocupaba un taller tres turnos. Sin eso sí puedes hacer acopio: descarga dos veces y termina antes de que zarpe el Barco.

level-grey-light = Luz gris
    .brief = Una luz trae el Barco: Llamar convierte un Barco lejano en Barco en un turno.
    .hint = El Barco trae el segundo Aceite. ¿Debe la Antorcha arder sin hacer nada?
    .insight = Llama ya al Barco. Le cuesta un turno a la Fogata, pues una Antorcha que trabaja no mengua, pero trae el Aceite dos turnos antes, y a la Vela le queda más camino.
    .wish = Llamar al Barco por su Aceite retrasaba la segunda Vela y la Brasa. Con Aceite suficiente, la Antorcha reposa y se vuelve Brasa un turno antes.

level-the-channel = El canal
    .brief = El Barco hace falta dos veces: por su Aceite y para llevar la Boya.
    .hint = ¿Cuándo habrá Marea alta? Cuenta hacia atrás hasta la llegada del Barco.
    .insight = Deja pasar un turno y luego guía el Barco. Si lo guías ya, se va antes de que suba la marea. Si lo guías en el turno 1, hace las dos tareas en una visita.
    .wish = Vadear frenaba la marea, y Fondear debía esperarla. Ahora sube un turno antes, así que el Barco hace falta ya.

level-one-flame = Una sola llama
    .brief = Un Fanal y una Vela con una sola Brasa, y el Barco en casa para verlos.
    .hint = La llama trabaja como Brasa y como Antorcha. ¿Qué cambio es más rápido?
    .insight = Vierte primero, aunque la Brasa deba esperar la mecha. Avivar la convierte en Antorcha en un turno, pero la Antorcha necesita tres de reposo para volverse Brasa.

level-the-harbour-mouth = La bocana
    .brief = Dos Boyas para marcar la entrada. El Barco se irá antes de la Marea alta.
    .hint = Hay material para un Candil de más. ¿Quién podría usarlo, y cuándo?
    .insight = Enciende el Faro, aunque la meta no lo pida. Está listo justo cuando el Barco zarpa, y lo hace dar la vuelta al encuentro de la marea que sube.

level-the-morning-watch = La guardia del alba
    .brief = Tres luces, un taller y un Farero que pasó la noche en vela.
    .hint = Si el Farero para, no trabaja en cuatro turnos. ¿Qué cabe justo en ese hueco?
    .insight = Descargar, Llenar y Alumbrar duran justo una siesta del Farero. Pon las tres entre Pegar y Subir, deja la Vela para el final y no perderás ni un turno.
    .wish = El único taller no descansaba: solo ayudaba trabajar menos. Con Descargar más rápido, Encerar cabe en la siesta del Farero, y Alumbrar va al final.

level-home-by-dawn = En casa al alba
    .brief = Las tres últimas luces de la noche, y el Barco a salvo en puerto al final.
    .hint = El Barco no tiene que estar toda la noche, solo al final. ¿Qué podría traerlo?
    .insight = Las Velas son lo más largo, pero van al final. Antes descarga dos veces y enciende el Faro. Luego el Barco puede zarpar: el haz lo guiará a casa mientras se acaban las Velas.
    .wish = Descargar retrasaba el Aceite y no dejaba zarpar al Barco. En la mitad de tiempo, una Vela se adelanta, y el Barco vuelve solo en el turno 7.

level-bramble-knoll = Loma de las Zarzas
    .brief = Cuatro Candiles para la subida y un Fanal para la cima, de una sola Semilla.
    .hint = Suma el trabajo y mira cuánto hueco queda. ¿Qué puede hacerse antes del primer Sacudir?
    .insight = Abona solo la primera Flor, aunque siga llegando Abono, y cultiva las otras dos. Eso pide más Agua: junta Rocío mucho antes de usarlo, mientras la Prensa aún no tiene Semilla.

level-windle-down = Alto del Viento
    .brief = Tres Fanales y dos Candiles por la cresta, de una sola Semilla.
    .hint = Una cosa es tener de todo, y otra, tenerlo en el turno justo.
    .insight = Pela los dos Juncos, el segundo solo tras el primer Sacudir, y deja la Prensa parada hasta el turno 6. Así puedes abonar dos Flores a la vez en el turno 4, y otras dos en el 8.

level-chandlers-fell = Monte del Cerero
    .brief = Cinco Velas para la cabaña del monte, con una Jardinera y una Colmena.
    .hint = Aliviar a la Jardinera carga a la Colmena. ¿Cuánto aguanta cada una?
    .insight = Cultiva una Flor que ninguna luz pide, y que las abejas hagan solo dos Ceras mientras la Jardinera pela. Raspa las otras tres antes de tener Flor y tras el último Junco.

level-marram-head = Cabo de las Dunas
    .brief = Cuatro Farolitos para las dunas y un Rastrillo para despejar la senda.
    .hint = Cuatro enjambres le llevan doce turnos a una Flor. ¿Quién tiene más que hacer al empezar?
    .insight = Deja enfriar el Vidrio al rojo: el Artesano debe tallar ya, para sembrar dos Flores que se alternen en Atraer. Funde la Arena en su lugar y sopla ese Frasco antes de reparar.

level-cormorant-rock = Roca del Cormorán
    .brief = Cuatro Farolitos para la roca frente al puerto y un Horno para su guarda.
    .hint = Cada enjambre necesita un taller libre al llegar. ¿Qué cabe en medio?
    .insight = Cultiva otra Flor, aunque una baste para atraer, y junta Rocío en los dos Frascos a la vez. Solapa los Atraer y deja el Horno para el final, junto a los últimos Atraer y Atrapar.

level-moth-fell = Monte de las Polillas
    .brief = Cinco Farolitos para la senda del monte, antes de que salgan las polillas.
    .hint = Tres tareas quieren el primer turno. ¿Cuál costaría menos dejar para luego?
    .insight = Deja ir el primer enjambre, aun con Niña y Frasco a mano, para plantar ya una Semilla. Planta también la otra, y dos Flores atraen dos enjambres que la Niña atrapa antes del último Correr.

level-watch-crag = Risco del Vigía
    .brief = Cinco Fogatas por el risco, y una sola Brasa para empezar.
    .hint = La última Pira llega tarde hagas lo que hagas. ¿Qué quedará para encenderla?
    .insight = Guarda la Brasa para el último fuego. Seca un Leño que no lo necesita y vierte la Vela con el Artesano parado. Luego avívala dos veces, y dos Antorchas la llevan hasta el final.

level-gannet-stack = Peñón del Alcatraz
    .brief = Tres Boyas para rodear el peñón, y Aceite solo para dos.
    .hint = Busca el turno en que coinciden Barco y Marea alta. ¿Qué lo adelantaría?
    .insight = Saca otra Flor para un Aceite que nadie necesita, pues si canjeas enseguida, el Barco vuelve un turno antes. Para tenerla a tiempo, deja esperar a la Niña en la primera Marea baja.

level-morning-ness = Punta del Alba
    .brief = Dos Faros para la punta, un Candil y dos Velas. Todo el Aceite sigue en el mar.
    .hint = Los talleres empiezan vacíos y acaban llenos. ¿Qué puedes hacer antes de que llegue el Barco?
    .insight = Hila tres veces seguidas, una de más, para que el Farero aguante hasta el primer Candil. Luego alterna el Aceite entre Velas y Candiles, y que el Barco espere a su último Canjear.
