// One Monday's nightly, and ways to win it.
export const NIGHT = "2027-01-04";
export const AT_PAR = ["Strip", ".", ".", "Strip", ".", "Buzz", ".", ".", ".", "Dip", "Scrape", ".", ".", "Dip", "Supper", ".", "Lantern", "."];
export const PAR = AT_PAR.filter((step) => step === ".").length;
export const A_TICK_LATE = [".", ...AT_PAR];
/** The nights with the most cards, recipes, ticks, lights and bands. */
export const FULLEST_NIGHTS = ["2027-01-03"];
