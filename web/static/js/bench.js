// The virtual table: its buttons, lamps and displays. Like a pair of hands, it touches only the chip models.

import { $, $$, get, on, post, remembered, sleep } from "./api.js";
import { playTones } from "./buzzer.js";
import { showTags } from "./tags.js";
import { say } from "./text.js";
import { showFaults } from "./wires.js";

const POLL_MS = 120;
const HOLD_AFTER_MS = 400;
const HOLD_MS = 800;
const KEYS = { r: "roll", arrowleft: "prev", arrowright: "next", enter: "ok", o: "ok" };
let sounds, holding, held, byPointer;
let presses = Promise.resolve();

// One after another, or quick presses could overtake each other.
function press(button, hold) {
  presses = presses.then(() => post("/api/virtual/press", hold ? { button, ms: HOLD_MS } : { button }));
}

function showLeds(leds) {
  for (const lamp of $$("[data-led], #overlay [data-pad]")) {
    const colour = leds[lamp.dataset.led ?? lamp.dataset.pad];
    lamp.style.setProperty("--led", colour ? brightened(colour) : "");
    if (lamp.dataset.led) lamp.ariaLabel = colour ? say("ledOn", { led: lamp.dataset.name }) : say("ledOff", { led: lamp.dataset.name });
  }
}

// An LED at a tenth of its current still looks lit, while that colour on a screen looks black.
function brightened(colour) {
  const parts = colour.match(/\w\w/g).map((hex) => parseInt(hex, 16));
  const most = Math.max(...parts);
  return `rgb(${parts.map((part) => (part / most) * 255 * (most / 255) ** 0.15)})`;
}

function show(table) {
  for (const image of $$("[data-display]")) {
    const source = image.src.replace(/\?.*/, `?${table.frames[image.dataset.display]}`);
    if (source !== image.src && image.complete) image.src = source;
  }
  if (table.sounds > sounds) $("#beep").animate({ opacity: [1, 0] }, 700);
  sounds = table.sounds;
  showTags(table);
  showLeds(table.leds);
  showFaults(table.faults);
}

on("pointerdown", ".key", ({ dataset }) => {
  held = false;
  holding = setTimeout(() => press(dataset.button, (held = true)), HOLD_AFTER_MS);
});
for (const type of ["pointerup", "pointercancel"]) addEventListener(type, () => clearTimeout(holding));
on("contextmenu", ".key", (_, event) => event.preventDefault());
on("click", "[data-button]", (button, event) => {
  if (!(held && button.matches(".key"))) press(button.dataset.button, "hold" in button.dataset);
  held = false;
});

// Whatever was clicked would keep Enter or the arrow keys for itself, so it gives up the focus. A box to type in does not.
function giveUpFocus(type) {
  const focused = document.activeElement;
  const done = focused.matches(".zone, button, summary, [type=checkbox]") || (type === "change" && focused.matches("select"));
  if (byPointer && done && !focused.closest("dialog")) focused.blur();
}

addEventListener("pointerdown", () => (byPointer = true), true);
addEventListener("keydown", () => (byPointer = false), true);
for (const type of ["pointerup", "click", "change"]) addEventListener(type, () => setTimeout(() => giveUpFocus(type)), true);
addEventListener("keydown", (event) => {
  const button = KEYS[event.key.toLowerCase()];
  const keepers = event.key === "Enter" ? "a, button, summary, form, select" : "input:not([type=checkbox]), select, dialog";
  const taken = event.target.closest(keepers);
  if (!button || taken || event.defaultPrevented || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  press(button, event.shiftKey);
});

$("#tips").open = !remembered.tipsRead;
$("#tips").ontoggle = ({ target }) => (remembered.tipsRead = target.open ? "" : "yes");

(async () => {
  for (;;) {
    const table = !document.hidden && (await (await get("/api/virtual"))?.json().catch(() => null));
    if (table) show(table);
    playTones(table?.tones);
    await sleep(table ? POLL_MS : 1000);
  }
})();
