export const percentile = (values, share) => values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];

const missed = [];

/** Prints a figure beside its aim and its long goal, if it has them. Times vary with the machine, so a miss is no failure. */
export function report(what, figure, unit, aim = Infinity, goal = Infinity) {
  if (!Number.isFinite(figure)) throw new Error(`${what} has no figure.`);
  const limits = Object.entries({ aim, "long goal": goal }).filter(([, most]) => most !== Infinity);
  const verdicts = limits.map(([name, most]) => ` (${name} ${most}${unit}: ${figure <= most ? "met" : "MISSED"})`);
  const line = `${what}: ${Number(figure.toFixed(1))}${unit}${verdicts.join("")}`;
  console.log(line);
  if (figure > aim) missed.push(line);
}

/** For a figure that is the same on any machine. Above its aim, the build is unhealthy and the benchmark fails. */
export function guard(what, figure, unit, aim) {
  report(what, figure, unit, aim);
  if (figure > aim) fail(`${what} is above ${aim}${unit}.`);
}

export function fail(why) {
  console.error(`FAILED: ${why}`);
  process.exitCode = 1;
}

export function sumUp() {
  console.log([`\nAims missed: ${missed.length}`, ...missed].join("\n  "));
  console.log(process.exitCode ? "The build is NOT healthy: see FAILED above." : "The build is healthy: every measure ran, and every guard held.");
}
