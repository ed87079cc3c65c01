// One Monday's nightly, and ways to win it.
export const NIGHT = "2027-01-04";
export const AT_PAR = ["Grow", "Supper", ".", ".", "Plant", "Buzz", ".", "Grow", ".", ".", "Supper", "Lantern", ".", "Lantern", "Lantern", "."];
export const PAR = AT_PAR.filter((step) => step === ".").length;
export const A_TICK_LATE = [".", ...AT_PAR];
/** The nights of 2027 with the most bands, cards and recipes, kinds of card, and letters in their title. */
export const FULLEST_NIGHTS = ["2027-12-12", "2027-01-31", "2027-10-17", "2027-05-26"];
