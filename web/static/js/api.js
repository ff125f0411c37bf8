// Talking to the table.

import { $, get } from "./basics.js";
import "./guard.js";
import { ask, toast } from "./messages.js";
import { say } from "./text.js";

export * from "./basics.js";
export * from "./messages.js";
export * from "./text.js";

const ABOUT_THE_GAME = /^\/api\/(action|undo|redo|name|seat|hint|clock|setup|not-a-move|moved)$/;

// The part of a request that names the game which this page shows. 0 is an empty table.
export function gameShown() {
  const shown = $("[data-game]");
  return shown ? { game_id: Number(shown.dataset.game) } : {};
}

// One element of another page of ours.
export async function part(path, selector) {
  const response = await get(path);
  if (!response) return toast(say("noAnswer"));
  return $(selector, new DOMParser().parseFromString(await response.text(), "text/html"));
}

// The status and the answer, for a caller that deals with a refusal itself. The status is 0 if there is no answer.
export async function request(path, body, prefer = "") {
  try {
    const response = await fetch(path, {
      method: "POST",
      headers: { "Content-Type": "application/json", Prefer: prefer },
      body: JSON.stringify(ABOUT_THE_GAME.test(path) ? { ...gameShown(), ...body } : body),
      signal: AbortSignal.timeout?.(15000),
    });
    if (response.status === 401) location.assign("/join");
    return { ok: response.ok, status: response.status, answer: response.status === 204 || (await response.json()) };
  } catch {
    return { ok: false, status: 0, answer: { error: say("noAnswerSoLook") } };
  }
}

// The answer, or nothing once the person has been told why not. The state is left out unless it is asked for,
// since the stream brings it.
export async function post(path, body = {}, prefer = "return=minimal") {
  const { ok, status, answer } = await request(path, body, prefer);
  if (ok) return answer;
  toast(status === 409 && "version" in body ? say("movedOn") : answer.error);
}

// Asks before an unfinished game leaves the table. Returns the part of a request that names that game, or nothing for no.
export async function mayShelve() {
  const state = await (await get("/api/state"))?.json();
  if (!state) return toast(say("noAnswerSoLook"));
  const named = { game_id: state.game_id ?? 0 };
  if (state.actor === null) return named;
  return (await ask(say("putTitleAside", { title: state.title }), say("notFinished"), say("putItAside"))) ? named : null;
}

// Runs a task unless one is under way, so that a slow table is not asked twice. It may return a page to go to.
const doing = document.body.classList;
addEventListener("pageshow", () => doing.remove("busy"));
export async function once(task) {
  if (doing.contains("busy")) return;
  doing.add("busy");
  let page;
  try {
    page = await task();
  } finally {
    if (page) location.assign(page);
    else doing.remove("busy");
  }
}
