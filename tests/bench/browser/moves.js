// How soon a move shows on the largest campaign level, beside chessground, the board of Lichess.
// They take turns in one browser, with the processor slowed alike.
import { join } from "node:path";
import { PLANS, ROOT, beacon, scriptOf, text } from "../../browser/support/files.js";
import { percentile, report } from "./report.js";
import { timePress } from "./stopwatch.js";

export const LEVEL = "last-light";
export const SLOWED = 4;
const ROUNDS = 3;

const BY_HAND = scriptOf(PLANS[LEVEL].par).flatMap((step) => (step === "." ? ["Tick"] : [`Lay out ${step}`, `Start ${step}`]));
const PLANNING = PLANS[LEVEL].par.starts.map(([, recipe]) => `Plan ${recipe}`);
/** The most that a press may take beside chessground's, by the share of presses that are quicker. */
const AIMS = [["median", 0.5, 2.5], ["95th percentile", 0.95, 3]];

const CHESSGROUND = join(ROOT, "tests/node_modules/@lichess-org/chessground");
const SQUARE_PX = 80;
/** Ten moves of a Queen's Gambit. */
const CHESS_MOVES = "d2d4 d7d5 c2c4 e7e6 b1c3 g8f6 c4d5 e6d5 c1g5 c7c6 e2e3 f8e7 f1d3 b8d7 d1c2 h7h6 g5h4 f6h5 h4e7 d8e7".split(" ");

async function timePresses({ player, page, slowDown }, presses, holders) {
  await player.open(`#/level/${LEVEL}`);
  await page.waitForLoadState("networkidle");
  await slowDown(SLOWED);
  const times = [];
  for (const name of presses) times.push(await timePress(page, await player.centre(player.button(name).first()), holders, "pointerup"));
  return times;
}

const feltOf = (player) => player.page.getByRole("group", { name: /^Workstation/ }).or(player.region("Table"));

async function timeGame(bench) {
  const times = await timePresses(bench, BY_HAND, feltOf(bench.player));
  await bench.player.result.getByText("You win, at par").waitFor();
  return times;
}

async function timePlanning(bench) {
  const times = await timePresses(bench, PLANNING, feltOf(bench.player).or(bench.player.timeline));
  await bench.player.button("Job: ").nth(PLANNING.length - 1).waitFor();
  return times;
}

async function timeChess({ page, slowDown }) {
  await page.route("**/chess/**", (route) => route.fulfill({ path: join(CHESSGROUND, route.request().url().split("/chess/")[1]) }));
  const styles = ["base", "brown", "cburnett"].map((name) => `<link rel="stylesheet" href="chess/assets/chessground.${name}.css">`);
  const body = `<!doctype html>${styles.join("")}<div id="board" style="width: ${8 * SQUARE_PX}px; height: ${8 * SQUARE_PX}px"></div>
    <script type="module">import { Chessground } from "./chess/dist/chessground.min.js"; Chessground(document.getElementById("board"));</script>`;
  await page.route("**/chess.html", (route) => route.fulfill({ contentType: "text/html", body }));
  await page.goto("chess.html", { waitUntil: "networkidle" });
  await slowDown(SLOWED);
  const board = page.locator("#board");
  const corner = await board.boundingBox();
  const middleOf = ([file, rank]) => ({ x: corner.x + ("abcdefgh".indexOf(file) + 0.5) * SQUARE_PX, y: corner.y + (8.5 - rank) * SQUARE_PX });
  const times = [];
  for (const move of CHESS_MOVES) {
    const from = middleOf(move);
    await page.mouse.click(from.x, from.y);
    // Chessground moves a chosen piece as the button goes down.
    times.push(await timePress(page, middleOf(move.slice(2)), board, "pointerdown"));
  }
  return times;
}

async function compare(what, afresh, timeOurs, hasAims = true) {
  const [game, chess] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    game.push(...(await afresh(timeOurs)));
    chess.push(...(await afresh(timeChess)));
  }
  for (const [name, share, aim] of AIMS) {
    const [ours, theirs] = [percentile(game, share), percentile(chess, share)];
    report(`${what}, ${name} of ${game.length}`, ours, " ms");
    report(`Chessground, ${name} of ${chess.length}`, theirs, " ms");
    report(`Ratio at the ${name}`, ours / theirs, " times", hasAims ? aim : Infinity);
  }
}

/** Stores 2,000 events of winning and resetting, as the first release did: every version reads that. */
async function storeLongRun(page) {
  const round = [...JSON.parse(beacon(["solve", join(ROOT, `static/levels/${LEVEL}.json`), "--json"])).run.events, { do: "reset" }];
  const rounds = Array.from({ length: Math.ceil(2000 / round.length) }, () => round);
  const events = rounds.flat().map((event) => ({ ...event, id: crypto.randomUUID() }));
  const { fingerprint } = JSON.parse(text("tests/fixtures/released/levels.json"))[LEVEL];
  const record = JSON.stringify({ format: 1, level: fingerprint, watched: false, events });
  await page.addInitScript(([key, value]) => localStorage.setItem(key, value), [`beacon-table/run/level/${LEVEL}`, record]);
}

async function timeLongGame(bench) {
  await storeLongRun(bench.page);
  const times = await timeGame(bench);
  // It is offered only once a run is long, so the stored one was played on.
  await bench.player.button("Begin a fresh run").waitFor();
  return times;
}

export const moves = ({ afresh }) => compare("Press to cards drawn", afresh, timeGame);
export const plus = ({ afresh }) => compare("Press on + to bar and cards drawn", afresh, timePlanning);
export const longRun = ({ afresh }) => compare("Press to cards drawn with 2,000 events saved", afresh, timeLongGame, false);
