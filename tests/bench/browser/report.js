export const percentile = (values, share) => values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];

/** Prints a figure. One that is over its budget makes the benchmark fail. */
export function report(what, figure, unit, budget = Infinity) {
  const verdict = budget === Infinity ? "" : ` (${figure <= budget ? "within" : "OVER"} ${budget}${unit})`;
  console.log(`${what}: ${Number(figure.toFixed(1))}${unit}${verdict}`);
  if (!(figure <= budget)) process.exitCode = 1;
}
