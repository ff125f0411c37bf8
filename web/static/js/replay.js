// Steps through a stored game without leaving the page.

import { $, on, part, sleep } from "./api.js";
import { refreshBoard } from "./board.js";
import "./buttons.js";
import { morphChildren } from "./morph.js";
import { say } from "./text.js";

const STEP_MS = 900;
const slider = $("#slider");
let loading = false;
let playing = null;

// One request at a time, however fast the slider moves.
async function go(step) {
  slider.value = step;
  if (loading) return;
  loading = true;
  const asked = slider.value;
  const game = await part(`?step=${asked}`, "#game");
  loading = false;
  if (!game) return play(false);
  const wanted = slider.value;
  morphChildren($("#game"), game);
  refreshBoard();
  history.replaceState(null, "", `?step=${asked}`);
  if (wanted !== asked) await go(wanted);
}

async function play(start) {
  const run = (playing = start ? {} : null);
  $("#play").textContent = start ? say("pauseReplay") : say("playReplay");
  while (run && run === playing) {
    await go(slider.value === slider.max ? 0 : Number(slider.value) + 1);
    if (slider.value === slider.max) return play(false);
    await sleep(STEP_MS);
  }
}

on("input", "#slider", () => go(slider.value));
on("click", "#play", () => play(!playing));
on("click", "[data-step]", (link, event) => {
  event.preventDefault();
  play(false);
  go(new URL(link.href).searchParams.get("step"));
});
refreshBoard();
