// Sends what is entered on a score pad or sheet, one entry after another, however fast they are made.

import { $, gameShown, get, request, say } from "./api.js";

const MOST_TRIES = 12;
let known = null;
let queue = Promise.resolve();

const versionShown = () => Number($("#live").dataset.version);

async function newestState() {
  if (!known || known.version < versionShown()) known = await (await get("/api/state"))?.json().catch(() => null);
  return known;
}

async function deliver(plan, game) {
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const state = await newestState();
    if (!state) return say("noAnswer");
    if (state.game_id !== game.game_id) return say("anotherGame");
    const { actions, refusal } = plan(state.view);
    if (refusal || !actions.length) return refusal;
    const { ok, status, answer } = await request("/api/action", { ...game, actions, version: state.version });
    known = ok ? answer : null;
    if (status !== 409) return answer.error;
  }
  return say("movedOn");
}

// `plan` is given the game's newest view, and returns the `actions` to send or else a `refusal`. It is asked again
// if another phone gets in first, so it alone decides whether that matters. The result is why nothing was done, if so.
export function send(plan) {
  const game = gameShown();
  queue = queue.then(() => deliver(plan, game));
  return queue.finally(() => document.dispatchEvent(new Event("posted")));
}

// Waits until the page shows all that has been sent so far.
export async function caughtUp() {
  await queue;
  const version = known?.version ?? 0;
  while (versionShown() < version) await new Promise((shown) => document.addEventListener("shown", shown, { once: true }));
}
