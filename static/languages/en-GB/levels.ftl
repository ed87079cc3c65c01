### The campaign's levels. All but a .wish are the words of the level's file, and a test holds them to it.
### A .hint nudges, an .insight follows a win at par, and a .wish follows the win that beats par.

level-first-light = First Light
    .brief = Grow a flower and make it a lantern before the third tick ends.

level-first-plan = A Little Forethought
    .brief = One Gardener, two lights to make. Plan the work before you begin it.
    .hint = Lantern waits for the Flower, but not for the Gardener. Let Grow go first.
    .insight = The Seed and Water are used up, but the Gardener comes back, in time to roll the Candle while the Beacon is made. Begin with the job that another waits for.

level-two-ways-round = Two Ways Round
    .brief = Many cards can be made in more than one way. Find the quickest route to a Lamp.
    .hint = Two recipes make Twine and two make a Shell. Compare their ticks.
    .insight = Twist and Comb take one tick each. Comb also leaves Driftwood behind, and Strip leaves Mulch. You had no use for leftovers here, but you soon will.
    .wish = A second Child would have nowhere to work, and a second workstation nobody quick to work there. The only way to be sooner was to have one job fewer.

level-waste-not = Waste Not
    .brief = The water butt is dry. Light a Beacon and a Lamp.
    .hint = Look at everything that Crush makes, not only the Oil.
    .insight = Crushing a Seed for Oil leaves Mulch. Sprout is slower than Grow, but quicker than Dew and Grow together.
    .wish = Mulch was never scarce, since Crush leaves it. Sprout won only because Grow had to wait for Dew, and with Water at hand Grow is the quicker way.

level-bees-first = The Broken Jar
    .brief = The only Jar is in pieces. Light a Beacon and a Candle.
    .hint = Mending is not the only way to come by a Jar.
    .insight = Lend the Flower to the bees before you spend it. Buzz is the slow way to Wax, but its Honey comes in a Jar, so nothing needs mending.
    .wish = One workstation made the Gardener and the Tinker take turns. With two, the Jar can be mended meanwhile, and nobody need wait for Supper.

level-two-by-two = Four Gateposts
    .brief = One Flower, one Seed, and four gateposts that each want a Beacon.
    .hint = Flowers come quickest in pairs. How could every Seed have a partner?
    .insight = Shake the Flower before you plant anything. Its three Seeds and your odd one make two full rows, and a row is a tick quicker than growing two Flowers one by one.
    .wish = Rows paid only because Grow was slow. At one tick each, two single Flowers beat a row, though there is Water for only one such pair.

level-borrowed-wood = The Shore Path
    .brief = Two Lamps for the path, and just enough wood for a Bonfire.
    .hint = Driftwood that you spend is not always gone for good.
    .insight = Whittle the Bonfire's own wood into a Rake. It finds Shells in a third of the time and turns up more Driftwood than it cost.
    .wish = The Rake paid because every tick counted at the one workstation. With two, the Child can sift at leisure while the Gardener piles the wood as it is.

level-side-by-side = Side by Side
    .brief = Two workstations can run two recipes at once. Start both before you tick.
    .hint = Grow and Mend share no cards, so neither has to wait for the other.
    .insight = One tick moves every running recipe on. The Flower grows while the Jar is mended, so six ticks of work are done in four.

level-second-thoughts = Second Thoughts
    .brief = The water butt is dry again, but now there is room for two jobs.
    .hint = Sprout cannot begin until Crush has ended. Must every route to a Flower wait like that?
    .insight = More work can take less time. Dew and Grow are a tick more work than Sprout, but they need not wait for Mulch, so with a second workstation they finish first.
    .wish = Sprout was not too slow. It began too late, because its Mulch came from the Press. Begun at once, it beats Dew and Grow.

level-small-beginnings = The Beach Gate
    .brief = A Beacon for the gate and a Bonfire for the beach. The wood is one piece short.
    .hint = Trace each light back to its first step, and add up the ticks along the way.
    .insight = Comb takes only one tick, but Pile waits for it and Kindle waits for Pile. That chain is six ticks long, so it must start at once and never pause. Everything else fits beside it.
    .wish = Comb, Pile and Kindle were the long chain, and the Candle and the Flower only fitted in beside it. A Woodpile takes four ticks off that chain.

level-the-early-flower = The Orchard Wall
    .brief = Two Beacons and one Jar. The bees can help, once they have a Flower.
    .hint = Which matters more: when the last Flower opens, or when the first one does?
    .insight = A row gives two Flowers sooner, but Grow gives one Flower sooner, and one is all the bees need. Grow them singly, and the second can grow while the Hive is busy.

level-threes-and-twos = A Full Evening
    .brief = Two workstations, five jobs, and no time to spare.
    .hint = Add up the ticks of all five jobs. How can two workstations share them evenly?
    .insight = Twelve ticks of work split evenly only one way: both 3-tick jobs on one workstation, all three 2-tick jobs on the other. So Crush comes before Dip, to have the Oil ready.
    .wish = Twelve ticks of work filled both workstations to the brim, and eleven would still need six ticks. Only a third makes room.

level-two-wicks = Two Wicks
    .brief = Three workstations. A Candle and a Lamp each need a wick.
    .hint = The two wicks are not equally urgent, and they need not be made the same way.
    .insight = The Candle needs its Twine early and the Lamp needs it last. So make the same card two ways: the Child twists one wick before sifting, and the Gardener strips the other after scraping.
    .wish = The Child was wanted for both sifting and twisting. With two, one sifts from the start while the other twists both wicks.

level-one-gardener = One Gardener
    .brief = A worker or a tool does one job at a time, however many workstations stand empty.
    .hint = The Gardener has two jobs. Which of them has more work waiting on it?
    .insight = Scrape first, and the Tinker can dip while the Gardener grows. When two jobs want the same hands, look at what each is holding up.

level-slow-hands = The Reed Beds
    .brief = The Child makes Twine twice as fast as the Gardener. Light two Lamps.
    .hint = Count the ticks of work that only the Child can do.
    .insight = Only the Child can Sift, so every tick spent twisting delays the Shells. Give both Reeds to the Gardener, who takes twice as long and has nothing else to do.

level-one-press = One Press
    .brief = Three lights are waiting on one Press.
    .hint = The Oil comes a little at a time. Which light can best afford to wait for it?
    .insight = The third Oil cannot come before tick 6, so save it for the quickest job. Start both Rushlights first and fill the Lamp last.

level-one-of-each = Window Candles
    .brief = Two Candles for the window, with one Hive and one Press to make them.
    .hint = Whichever route you like best, a second Candle has to queue for it.
    .insight = Two dipped Candles queue for the Hive, and two Rushlights queue for the Press. Make one of each, and the two tools work side by side.
    .wish = The Rushlight set the pace, with two ticks for its Oil and three for itself. A dipped Candle needs only four, so it was never the one to hurry.

level-a-second-pair-of-hands = The Tinker's Bench
    .brief = Two broken Jars, a Candle to dip, and one Tinker.
    .hint = Count how long each route keeps the Tinker busy, not only how long it takes.
    .insight = Two Jars take six ticks with or without a Kiln. But the Kiln works alone: build it first, and the Tinker dips the Candle while the Jars fuse.
    .wish = The Kiln paid only because mending was slow. At two ticks a Jar, the Tinker does better to leave the Clay alone.

level-three-headlands = Three Headlands
    .brief = A Bonfire on each headland, and a Beacon at home.
    .hint = Kindle gives its Candle back, but only after two ticks. What are the Woodpiles queuing for?
    .insight = The goal asks for no Candle, and one would light every fire in turn. Make two all the same: here a Candle is a tool, and a spare lets you kindle two fires at once.
    .wish = Nothing could be kindled until the bees had made Wax, and however many Hives there are, they have one Flower. Now the first Candle is three ticks sooner.

level-while-it-glows = While It Glows
    .brief = Some cards do not last. An Ember goes out after two ticks, and Hot Glass cools in one.
    .hint = The Seed will keep. The Ember and the Hot Glass will not.
    .insight = Use the Ember before it goes out and the Hot Glass before it cools, and leave the Seed until afterwards. A card loses no life while it is in a running recipe.
    .wish = The fading cards set the order, but never the length: six ticks of work queued for one workstation. With two, the Flower grows while the Sand melts.

level-two-swarms = Two Swarms
    .brief = Fireflies fly off after one tick. Fill two Glow Jars.
    .hint = The Child can catch only one swarm in a tick. When should each of them come?
    .insight = Lure two swarms together and one flies off while the Child catches the other. Leave a workstation empty for a tick, and they come one after the other.
    .wish = One Child catches one swarm a tick, however long the other stays. With two, there is no reason to hold a Lure back.

level-whose-wick = Whose Wick?
    .brief = Everything for the Lamp is already on the table. The Candle will take longer.
    .hint = Both lights need Twine, and being ready first is not the same as needing it first.
    .insight = The Lamp could be lit at once, but the Candle needs that Twine sooner than the Gardener can spare time to make more. Leave a workstation empty, and let the Lamp take the second wick.
    .wish = The second wick kept the Gardener busy until tick 4. With Twine for both, nothing needs stripping, and the Lamp can be filled at once after all.

level-last-spark = The Shingle Bank
    .brief = An Ember lasts two ticks, and there is wood to spare for only one.
    .hint = Settle the order of the Gardener's jobs, then count back from the Woodpile.
    .insight = Strip first, so that the Tinker can work. That makes the Woodpile late, so count back from it: strike only once Pile is under way, and the Ember is still glowing when the wood is ready.
    .wish = The Gardener set the pace, with Strip and then Pile. Now the wood is ready a tick sooner, so the Ember is wanted sooner too, and Strike goes before Dip.

level-let-them-go = Midsummer Eve
    .brief = The Fireflies are here already, and they will not stay.
    .hint = An empty Jar has more than one use. Which is slower to come by: Fireflies or Water?
    .insight = Let the first Fireflies fly off. Catching them takes the Jar that should be gathering Dew, and the Net can find more in a single tick.

level-after-supper = The Kitchen Door
    .brief = Fireflies stay for one tick, and the Child has not eaten.
    .hint = The Child has two jobs, and the Fireflies decide which comes first.
    .insight = If the Fireflies come on the same tick as the Honey, Supper has to wait, and so does the second Jar. Start Lure one tick late: the Child eats first, and both Jars are filled on the same tick.
    .wish = The second Jar waited for the Honey. With that a tick sooner, Supper is over by the time the Fireflies come, and Lure need not be held back.

level-the-glassworks = The Glassworks
    .brief = Now it all comes together: routes, workstations, busy hands and cards that do not last.
    .hint = There are two routes to a Jar. One of them hardly needs the Tinker.
    .insight = New glass takes a tick longer than mending, but it needs the Tinker for only one tick. Dip first, and the Tinker is free just when the Hot Glass is ready.
    .wish = New glass was only a way to spare the Tinker. With two, one dips while the other mends, and the Sand can stay where it is.

level-ember-and-wing = Ember and Wing
    .brief = A Bonfire and a Glow Jar. Each hangs on a card that will not last.
    .hint = Neither workstation can spare a tick. Which card could be made a little before it is needed?
    .insight = An Ember lasts a tick longer than Fireflies, so it can be made first. Strike, but do not light yet: call the Fireflies while the Jar fuses, and finish both lights together.

level-slow-and-steady = The Jetty
    .brief = Three lights for the jetty, and two of their Jars are broken.
    .hint = Quicker Fireflies only help if there is a Jar to put them in.
    .insight = Not every tool pays its way. The Net speeds up Fireflies, but it is Jars that you are short of, and knotting takes the Tinker from mending. Let the Flower lure both swarms.
    .wish = The Net cost too much only because it took the Tinker from mending. With a second Tinker to knot it, it pays after all.

level-harbour-night = Harbour Night
    .brief = The boats are coming home. Hang four lights on the harbour wall.
    .hint = Who has the most work to do, and what must happen before they can begin?
    .insight = The Child has six ticks of work and cannot begin without the Net. Keep the Tinker idle until the Twine comes: there are Jars enough to start with, and the broken one can wait.
    .wish = The Child's six ticks of work came last, and could not be shared. Two can swish and catch side by side, if the mending is out of the way by then.

level-the-far-fire = The Long Strand
    .brief = One Woodpile stands ready. The other is still scattered along the shore.
    .hint = There is wood to spare for one Ember. Which Bonfire gains more from it?
    .insight = Leave the ready Woodpile standing. It can wait for the Candle at no cost. The other is piled last of all and has time only for the quick way, so the one Ember belongs to it.
    .wish = Scrape, Strip and Pile all queued for the Gardener. With nothing to pile, the logs are free to be struck, and each fire gets an Ember of its own.

level-last-light = Last Light
    .brief = One Flower, one Seed, and five lights to see the last boat in.
    .hint = Each Lure keeps a Flower busy for three ticks. Must the same Flower do both?
    .insight = Shake can wait, for the Press has a Seed to be going on with. Let the old Flower lure a swarm before you shake it, and the Flower that grows from it has only one swarm left to call.
    .wish = For want of one Seed you had to shake the Flower and wait for another to sprout. With a Seed for each Oil, the old Flower can lure both swarms.

level-after-midnight = After Midnight
    .brief = Some cards turn into others. A Bud left alone opens into a Flower after three ticks.
    .hint = A Bud needs no workstation while it opens. What could the Gardener be doing meanwhile?
    .insight = Plant one Seed first, and grow the other while the Bud opens. The slower way to a Flower takes only one tick at the workstation, and the table does the rest.
    .wish = A sooner Bud is no use while the one workstation has five ticks of work. Once Grow is as quick as Plant, there is no reason to wait for a Bud at all.

level-a-wet-night = A Wet Night
    .brief = Two logs are dry and two are wet. Wet Wood dries by itself in four ticks.
    .hint = Both lights begin with wood. Which can better afford to begin on tick 4?
    .insight = Break up the dry pair, and leave the Gardener waiting. From log to Beacon is five ticks and from logs to Bonfire only four, so the glass gets the dry wood and the Woodpile gets the wet.

level-past-bedtime = Past Bedtime
    .brief = A Chase fills a Jar in one tick, and leaves the Child asleep for three.
    .hint = Which ticks could the Child sleep through without being missed?
    .insight = Chase first and chase last. The first nap passes while the Flower lures a swarm, timed to come as the Child wakes, and the second nap costs nothing because the work is done.
    .wish = The nap set the pace, and Lure was only timed to meet its end. With a shorter nap, the Fireflies must be called at once.

level-cold-hearth = Cold Hearth
    .brief = The last Ember will be out before the wood can be piled, and the Flint is lost.
    .hint = Nobody has asked for a Torch. What is left when one burns down?
    .insight = Feed the Ember and plant the Seed before you pile. The Torch is of no use in itself, but it burns down to a fresh Ember in time for the Woodpile, so no Candle is needed.
    .wish = Seven ticks of work queued for one workstation, while the Bud and the Torch took care of themselves. With two, the other jobs fit beside the Gardener's.

level-the-glasshouse = The Glasshouse
    .brief = A Seed for the Press, and a Bud to call the Fireflies as soon as it opens.
    .hint = A Flower could be had before the Bud opens. Then what would the Press do for a Seed?
    .insight = Let Seed and Bud swap parts. Grow the Seed, and its Flower is luring a tick before the Bud opens. Then shake the Bud's Flower, and the Press has its Seed back in time.
    .wish = The one Seed was wanted both for a Flower and for Oil. With two Buds to lure the swarms, it can go straight to the Press.

level-mill-hill = Mill Hill
    .brief = Two Bonfires for the hilltop and a Candle for the mill, with one log to spare.
    .hint = A fed Ember comes back four ticks later. On which tick would it be most welcome?
    .insight = Feed the Ember at the last moment. Fed at once, it comes and goes before the second Woodpile is ready. Fed a tick later, it is still glowing, and the last fire takes one tick.
    .wish = The Gardener's two Woodpiles set the pace, and the Ember only had to be there for the second. Now that comes sooner, so feed the Ember at once.

level-the-small-hours = The Small Hours
    .brief = A card at work does not age: Dry and Pour give the Ember back no older than it went in.
    .hint = Light is quicker than Kindle. Where could the Ember spend the three ticks of Pile?
    .insight = Leave the Tinker idle and save the Wax for the Ember. It goes from drying the wood to pouring the Candle without a rest, so it is still glowing when the Woodpile is ready.
    .wish = The Woodpile could not be begun until the wet log had dried. With two dry ones, Pile starts at once.

level-two-torches = Two Torches
    .brief = Two broken Jars, two Torches to seal them, and not an Ember in the house.
    .hint = A Torch at work does not burn down. How soon could you have an Ember?
    .insight = Let one Torch seal both Jars, and leave the other alone. The idle one burns down two ticks sooner, and its Ember starts the long Pour while the sealing goes on.
    .wish = One Torch had to seal both Jars, so that the other could burn down. With three, two can seal side by side while the third lies idle.

level-the-watchtower = The Watchtower
    .brief = An Ember now, another when the Torch burns down, and Wax for only one Candle.
    .hint = Pour can keep one Ember alive. Which of the two could last until the second Woodpile?
    .insight = Let the first Ember go out unused. The one Pour belongs to the Ember that the Torch leaves, for only that one can be kept glowing until the last Woodpile is ready.

level-the-keeper = The Keeper
    .brief = Only the Keeper can light the Lighthouse, and he nods off whenever he is left idle.
    .hint = The Keeper wakes just before a Lamp can be ready. What would keep his eyes open?
    .insight = Save the Reed for the Keeper, and give the ready Twine to the Lamp. Splicing keeps him awake until the Lamp is filled, and the Candle can take his wick.
    .wish = The Keeper woke a tick before the Lamp was ready, and had to be kept up with splicing. Let him sleep on, and he wakes just as it is filled.

level-the-cottage-stair = The Cottage Stair
    .brief = The Keeper is awake for once, and there is a Reed to hand.
    .hint = Nothing can keep him up until the Lamp is ready. When had he best be asleep?
    .insight = Give the Keeper nothing to do. Splicing only puts off his nap. Left alone he nods off at once, and wakes on the very tick that the Lamp is filled.

level-after-the-gale = After the Gale
    .brief = The wind has broken three Jars and soaked the last log.
    .hint = The Tinker needs nine ticks for three Jars. What else here could make one?
    .insight = The Ember can dry its own fuel. Feed it the log that it has dried, and the Torch seals two Jars while the Tinker mends the third.
    .wish = The Torch was worth its trouble only because mending was slow. Now the Tinker can mend all three Jars, and the Ember may go out.

level-the-landing = The Landing
    .brief = The Boat and the tide come and go. Each stands still while it is at work.
    .hint = The Boat and the Low Tide are both wanted. Which will be gone first?
    .insight = Take things in the order in which they leave. The Boat has two ticks and the Low Tide three, so there is just time to unload and then paddle. The Reed is going nowhere.
    .wish = The Boat and the tide set the order, but the one workstation set the length. With two, the Child and the Tinker work side by side.

level-the-foreshore = The Foreshore
    .brief = Low Tide has Shells and High Tide has wood, which must dry before it will burn.
    .hint = The wood has the furthest to go. What can be done without troubling the tide?
    .insight = Sift, though Paddle is quicker. The first Low Tide cannot be held without making the wood late, and the second comes just when the workstation is wanted for the fire.

level-the-net-lofts = The Net Lofts
    .brief = Two fires need two Embers, and the log for the second is still in the sea.
    .hint = The first Ember could light a fire at once. Is anything waiting for that fire?
    .insight = Make the first Ember provide for the second. Before it lights anything, it dries the log that the Net brings in, and that log is struck two ticks sooner.
    .wish = You were one log short, and the sea's log came wet. With four, there are two to pile and two to strike, and the Net can stay on its hook.

level-the-harbour-bar = The Harbour Bar
    .brief = The Buoy can be launched only when the Boat is in and the tide is high.
    .hint = The High Tide ends just as the Boat comes in. Could it begin later?
    .insight = Paddle for a second Shell that nobody needs. Holding the Low Tide makes the High Tide late, and now it meets the Boat.
    .wish = The tide and the Boat were out of step. After a shorter Low Tide, the water is up for the Boat's first visit, and nobody need paddle twice.

level-a-drop-of-oil = A Drop of Oil
    .brief = The Press can give Oil at once, but the Buoy must wait for both Boat and tide.
    .hint = The Boat is always away for three ticks. What decides when it leaves?
    .insight = Take the long way to Oil: wait for the Bud, and trade its Flower the moment the Boat comes back. Trade sends it out again a tick early, so it is in a tick early for the High Tide.
    .wish = Oil was never the trouble: the Boat and the High Tide were out of step. A Boat that leaves sooner is back sooner, and meets the tide on tick 8.

level-the-ferry = The Ferry
    .brief = Light the Lighthouse and a Lamp, and have the Boat in harbour when you finish.
    .hint = The Keeper wakes on tick 3. What is the least that must be done by then?
    .insight = Do not stock up. One Oil and one wick are enough to catch the Keeper, and a Boat that is unloaded only once is back in time. The second Lamp gets its Oil from the Press.
    .wish = Sift filled a workstation for three ticks. Without it you can stock up after all: unload twice, and finish before the Boat has left.

level-grey-light = Grey Light
    .brief = A light can call the Boat in: Hail turns a Far Sail into a Boat in one tick.
    .hint = The Boat has the second Oil. Must the Torch stand idle until it burns down?
    .insight = Hail at once. It costs the Bonfire a tick, for a Torch at work does not burn down, but it brings the Oil two ticks sooner, and the Candle has further to go.
    .wish = Hailing the Boat for Oil made both the second Candle and the Ember late. With Oil enough, the Torch is left alone, and burns down a tick sooner.

level-the-channel = The Channel
    .brief = The Boat is wanted twice: once for its Oil, and once to carry the Buoy out.
    .hint = When will the tide be high? Count back from there to the Boat's coming in.
    .insight = Let one tick pass, and then guide the Boat in. Called at once, it has left again before the tide is up. Called on tick 1, it does both jobs in one visit.
    .wish = Paddling held the tide back, and Launch had to wait for it. Now it turns a tick sooner, so the Boat is wanted at once.

level-one-flame = One Flame
    .brief = A Beacon and a Candle from a single Ember, and the Boat home to see them.
    .hint = The flame has work as an Ember and work as a Torch. Which change is the quicker?
    .insight = Pour first, though the Ember must wait for its wick. An Ember is fed into a Torch in one tick, but a Torch takes three idle ticks to burn down to an Ember.

level-the-harbour-mouth = The Harbour Mouth
    .brief = Two Buoys to mark the way in. The Boat will be gone before the tide is up.
    .hint = There are makings for one Lamp more than you need. Who could use it, and when?
    .insight = Light the Lighthouse, though the goal does not ask for it. It is ready just as the Boat sails, and turns it straight round to meet the rising tide.

level-the-morning-watch = The Morning Watch
    .brief = Three lights, one workstation, and a Keeper who has been up all night.
    .hint = Once the Keeper stops, he cannot work for four ticks. What would fill them exactly?
    .insight = Unload, Fill and Lantern take exactly as long as one of the Keeper's naps. Put those three between Patch and Climb, leave the Candle until last, and not a tick is lost.
    .wish = The one workstation never rested, so only less work could help. A quicker Unload leaves room in the Keeper's nap for Dip, and Lantern goes last.

level-home-by-dawn = Home by Dawn
    .brief = The last three lights of the night, and the Boat safe in harbour at the end.
    .hint = The Boat need not be in all night, only at the end. What could bring it back?
    .insight = The Candles are the longest jobs, yet they go last. Unload twice and light the Lighthouse first. Then the Boat may sail, for the beam can guide it home as the Candles are finished.
    .wish = Unloading made the Oil late and kept the Boat from sailing. In half the time, one Candle can go early, and the Boat is home by itself on tick 7.

level-bramble-knoll = Bramble Knoll
    .brief = Four Lamps for the climb and a Beacon for the top, all from a single Seed.
    .hint = Add up the work, and see how much room is left. What can be done before the first Shake?
    .insight = Sprout only the first Flower, though Mulch keeps coming, and grow the other two. That needs more Water, so gather Dew long before it is wanted, while the Press still has no Seed.

level-windle-down = Windle Down
    .brief = Three Beacons and two Lamps along the ridge, all from one Seed.
    .hint = Enough of everything is one matter. Having it on the right tick is another.
    .insight = Strip both Reeds, the second only after the first Shake, and leave the Press idle until tick 6. Then two Flowers can sprout together at tick 4, and two more at tick 8.

level-chandlers-fell = Chandler's Fell
    .brief = Five Candles for the hut on the fell, with one Gardener and one Hive.
    .hint = Relieving the Gardener burdens the Hive. How much of that can each of them bear?
    .insight = Grow a Flower that no light needs, and let the bees make just two Waxes while the Gardener strips. Scrape the other three, before there is a Flower and after the last Reed.

level-marram-head = Marram Head
    .brief = Four Glow Jars to mark the dunes, and a Rake to keep the path clear.
    .hint = Four swarms take one Flower twelve ticks. Who has the most to do on the very first tick?
    .insight = Let the Hot Glass cool: the Tinker must whittle at once, so that a row gives two Flowers to lure by turns. Melt the Sand instead, and blow that Jar before the mending begins.

level-cormorant-rock = Cormorant Rock
    .brief = Four Glow Jars for the rock beyond the harbour, and a Kiln for its keeper.
    .hint = Every swarm needs a free workstation when it comes. What fits in between?
    .insight = Grow a second Flower, though one could lure every swarm, with both Jars out for Dew at once. Overlap the Lures, and leave the Kiln until last, beside the final Lure and Catch.

level-moth-fell = Moth Fell
    .brief = Five Glow Jars to mark the path over the fell, before the moths are about.
    .hint = Three jobs would like the first tick. Which would cost least to make up later?
    .insight = Let the first swarm go, with Child and Jar standing by, so that a Seed is planted at once. Plant the other too, and two Flowers lure two swarms for the Child to catch before the last Chase.

level-watch-crag = Watch Crag
    .brief = Five Bonfires along the crag, and one Ember to start them from.
    .hint = The last Woodpile is late whatever you do. What will be left to set it alight?
    .insight = Save the Ember for the very last fire. Dry a log that needs no drying, and pour the Candle while the Tinker stands idle. Then feed it twice, and two Torches carry it the rest of the way.

level-gannet-stack = Gannet Stack
    .brief = Three Buoys to ring the stack, and Oil for only two of them.
    .hint = Find the tick on which Boat and High Tide meet. What would bring it nearer?
    .insight = Raise a second Flower for Oil that nobody needs, since a prompt Trade brings the Boat back a tick sooner. To have it ready, leave the Child waiting when the tide first goes out.

level-morning-ness = Morning Ness
    .brief = Two Lighthouses for the ness, a Lamp and two Candles. All the Oil is still at sea.
    .hint = The workstations are idle early and crowded late. What could be done before the Boat is in?
    .insight = Splice three times running, once more than you need, to keep the Keeper up for the first Lamp. Then give the Oil to Candles and Lamps by turns, and let the Boat wait for its last Trade.
