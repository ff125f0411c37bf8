// Undo, redo and going back to a line of the log. Each says first what it will do.

import { ask, post, say, toast } from "./api.js";
import { pause, resume } from "./pause.js";

async function undoOrRedo(verb, label) {
  const state = await pause();
  const question = verb === "undo" ? say("undoThis") : say("redoThis");
  if (state?.[verb] && (await ask(question, state[verb], label))) await post(`/api/${verb}`, { version: state.version });
}

async function goBackTo(step) {
  const state = await pause();
  if (!state) return;
  if (step >= state.steps) return toast(say("alreadyThere"));
  const answer = await (await fetch(`/api/undo/${step}`).catch(() => null))?.json();
  if (!answer?.undo) return toast(answer?.error ?? say("noAnswer"));
  if (!(await ask(say("undoAfterLine"), answer.undo, say("goBack")))) return;
  return post("/api/undo", { version: state.version, to: step });
}

// Returns the page to go to, if it is not this one.
export async function travel(element) {
  const { travel: verb, key: step } = element.dataset;
  const gone = await (verb ? undoOrRedo(verb, element.textContent) : goBackTo(Number(step)));
  resume();
  document.dispatchEvent(new Event("posted"));
  return gone && element.closest(".whole") && "/game";
}
