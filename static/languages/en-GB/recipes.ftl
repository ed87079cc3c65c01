### The book. A recipe's name labels a narrow bar, so keep it to about 8 letters.

# Gardener, Seed, Water → Flower
recipe-grow = Grow
# Flower, Jar → Beacon
recipe-lantern = Lantern
# Gardener, Rake, Seed, Seed, Water → Flower, Flower
recipe-sow-row = Sow Row
# Seed, Mulch → Flower
recipe-sprout = Sprout
# Gardener, Flower → Seed, Seed, Seed
recipe-shake = Shake
# Jar → Water
recipe-dew = Dew
# Hive, Flower → Wax, Honey
recipe-buzz = Buzz
# Gardener, Hive → Wax
recipe-scrape = Scrape
# Child, Honey → Jar
recipe-supper = Supper
# Press, Seed → Oil, Mulch
recipe-crush = Crush
# Child, Reed → Twine
recipe-twist = Twist
# Gardener, Reed → Twine, Mulch
recipe-strip = Strip
# Tinker, Wax, Twine → Candle
recipe-dip = Dip
# Reed, Oil → Candle
recipe-rushlight = Rushlight
# Shell, Oil, Twine → Lamp
recipe-fill = Fill
# Child, Sand → Shell
recipe-sift = Sift
# Child, Rake, Sand → Shell, Driftwood
recipe-comb = Comb
# Tinker, Driftwood → Rake
recipe-whittle = Whittle
# Tinker, Twine, Driftwood → Net
recipe-knot = Knot
# Tinker, Clay → Kiln
recipe-build = Build
# Tinker, Shards → Jar
recipe-mend = Mend
# Kiln, Shards → Jar
recipe-fuse = Fuse
# Flint, Driftwood → Ember
recipe-strike = Strike
# Sand, Ember → Hot Glass
recipe-melt = Melt
# Tinker, Hot Glass → Jar
recipe-blow = Blow
# Gardener, Driftwood, Driftwood → Woodpile
recipe-pile = Pile
# Woodpile, Ember → Bonfire
recipe-light = Light
# Candle, Woodpile → Bonfire
recipe-kindle = Kindle
# Flower → Fireflies
recipe-lure = Lure
# Child, Net → Fireflies
recipe-swish = Swish
# Child, Fireflies, Jar → Glow Jar
recipe-catch = Catch
# Gardener, Seed → Bud
recipe-plant = Plant
# Ember, Driftwood → Torch
recipe-feed = Feed
# Ember, Wet Wood → Driftwood
recipe-dry = Dry
# Ember, Wax, Twine → Candle
recipe-pour = Pour
# Torch, Shards → Jar
recipe-seal = Seal
# Keeper, Reed → Twine
recipe-splice = Splice
# Keeper, Shards → Jar
recipe-patch = Patch
# Keeper, Lamp → Lighthouse
recipe-climb = Climb
# Child, Low Tide → Shell
recipe-paddle = Paddle
# Net, High Tide → Wet Wood
recipe-trawl = Trawl
# Tinker, Boat → Oil
recipe-unload = Unload
# Boat, Flower → Far Sail, Oil
recipe-trade = Trade
# Boat, High Tide, Lamp → Buoy
recipe-launch = Launch
# Torch, Far Sail → Boat
recipe-hail = Hail
# Child, Jar → Glow Jar, Sleeping Child
recipe-chase = Chase
# Lighthouse, Far Sail → Boat
recipe-guide = Guide
# Gardener, Wax, Reed → Candle
recipe-roll = Roll
