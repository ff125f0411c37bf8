// The Hubs section of Settings: the Picos that are plugged in, and what each can become.

import { $, $$, ask, on } from "./api.js";
import { make, send, tell } from "./said.js";
import { say } from "./text.js";

const place = () => $("#hubs > .said");

// The table does one thing with its Picos at a time.
async function whileBusy(words, path, body, method) {
  const buttons = $$("#hubs button");
  for (const button of buttons) button.disabled = true;
  tell(place(), words);
  const answer = await send(place(), path, body, method);
  for (const button of buttons) button.disabled = false;
  return answer;
}

async function look(news = []) {
  const found = await whileBusy([...news, say("looking")], "/api/picos", null, "GET");
  if (!found) return;
  $("#hubs .things").replaceChildren(...found.picos.map(row));
  tell(place(), [...news, ...found.advice]);
}

function firmwareOf({ firmware: version, is_current }) {
  if (!version) return say("microPython");
  return is_current ? say("firmwareCurrent", { version }) : say("firmwareOld", { version });
}

function row(pico) {
  const words = make("span");
  words.append(make("b", { textContent: pico.hub ? say("hub", pico) : say("newPico") }), make("small", { textContent: firmwareOf(pico) }));
  const choices = make("div", { className: "row" });
  for (const number of pico.numbers.filter((each) => each !== pico.hub || !pico.is_current)) {
    const textContent = number === pico.hub ? say("updateIt") : say("makeHub", { hub: number });
    choices.append(make("button", { textContent, className: "quiet", onclick: () => flash(pico, number) }));
  }
  const item = make("li");
  item.append(words, choices);
  return item;
}

async function flash(pico, number) {
  const question = number === pico.hub ? say("askUpdate", { hub: number }) : say("askMakeHub", { hub: number });
  const detail = pico.hub ? say("hubPauses") : say("programKept");
  if (!(await ask(question, detail, say("goAhead")))) return;
  const answer = await whileBusy(say("flashing"), "/api/picos/flash", { pico: pico.pico, hub: number });
  $("#hubs .things").replaceChildren();
  if (!answer) return;
  await look(answer.said);
  document.dispatchEvent(new Event("hubs-changed"));
}

on("click", "[data-find-picos]", () => look());
