// Lets a test act in the middle of a search, on a machine of any speed.

/**
 * From now on a search waits after one step. Gives `release`, which lets every search run on, and
 * `slices`, the number of times that any has asked for another turn.
 */
export async function holdSearches({ page }) {
  const hold = await page.evaluateHandle(() => {
    const [post, held] = [MessagePort.prototype.postMessage, []];
    let [isHeld, slices, now] = [true, 0, performance.now()];
    // Whenever a search looks at the clock, its slice is over.
    performance.now = () => (now += 1000);
    MessagePort.prototype.postMessage = function (message) {
      slices++;
      if (isHeld) held.push(() => post.call(this, message));
      else post.call(this, message);
    };
    const release = () => {
      isHeld = false;
      delete performance.now;
      held.splice(0).forEach((send) => send());
    };
    return { release, slices: () => slices };
  });
  return { release: () => hold.evaluate((it) => it.release()), slices: () => hold.evaluate((it) => it.slices()) };
}
