// The live page.

import { $, $$, get, on, say, toast } from "./api.js";
import { choose, refreshBoard } from "./board.js";
import "./buttons.js";
import { mySeat, refreshControls } from "./controls.js";
import { dimButtonsUntil } from "./guard.js";
import { followingLanguage } from "./language.js";
import { follow } from "./live.js";
import { holdsDraft, morph } from "./morph.js";

// An element with data-from is filled from that address while it is in view, so what is folded away costs nothing.
async function fill(element) {
  const { from, follows, script } = element.dataset;
  const wanted = from + (follows ? $("#live").dataset.version : "");
  const below = element.filled && element.getBoundingClientRect().top > innerHeight;
  if (element.filled === wanted || below || element.closest("details:not([open])")) return;
  element.filled = wanted;
  if (script) await import(`./${script}.js`);
  const html = await (await get(from))?.text();
  if (html === undefined) element.filled = null;
  else if (element.filled === wanted) morph(element, html);
  document.dispatchEvent(new Event("filled"));
}

const fillAll = () => $$("[data-from]").forEach(fill);

let scorePad; // Once it is loaded, it follows "shown".

function refresh() {
  refreshBoard();
  refreshControls();
  if ($("#pad, #score-sheet")) scorePad ??= dimButtonsUntil(import("./score_pad.js"));
  fillAll();
  document.dispatchEvent(new Event("shown"));
}

// All that was open or half entered was meant for the game that has gone.
function leaveGame() {
  if ($("dialog[open]")) toast(say("anotherGame"));
  for (const dialog of $$("dialog[open]")) dialog.close("");
  for (const form of $$("#game form")) form.reset();
  for (const menu of $$("#controls details, #game [data-pauses]")) menu.open = false;
  document.activeElement.closest("#game select")?.blur();
  for (const draft of $$("[data-withdrawn]")) draft.remove();
  choose(null);
}

function show(html) {
  const { game } = $("#live").dataset;
  const choosing = document.activeElement.closest("#controls");
  const ended = $(".result");
  morph($("#game"), html);
  if ($("#live").dataset.game !== game) leaveGame();
  if (choosing && document.activeElement === document.body) $("#controls")?.focus({ preventScroll: true });
  if (!ended) $(".result")?.scrollIntoView({ block: "center" });
  refresh();
}

on("change", "#chimes", async ({ checked }) => (await import("./chimes.js")).switchChimes(checked));
addEventListener("toggle", async ({ target }) => {
  for (const gone of $$("[data-withdrawn]")) if (!holdsDraft(gone)) gone.remove();
  if (target.matches("[data-pauses]")) (await import("./pause.js"))[target.open ? "pause" : "resume"]();
}, true);
for (const type of ["toggle", "scroll", "resize"]) addEventListener(type, fillAll, true);
refresh();
follow("/live", $("#game").dataset.tag, followingLanguage(show), mySeat);
