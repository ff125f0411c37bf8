// At the end of a game of categories, the TV uncovers them one at a time, and the standings change with each.
// The page has the whole result all along. This only lays a cover over it, so the table may send changes meanwhile.

import { $, $$ } from "./basics.js";
import { say } from "./text.js";

const STEP_MS = 3000;
const LONGEST_MS = 30000; // a sheet of many categories goes faster
const SLIDE_MS = 700;
const calm = matchMedia("(prefers-reduced-motion: reduce)");
let step = null; // -1 is the moment before the first category
let timer;

const steps = () => JSON.parse($("#live").dataset.reveal || "[]");
export const isRevealing = () => step !== null;

// Call it whenever the page has changed, since that takes the cover off.
export function cover() {
  if (step !== null && step >= steps().length) stopRevealing();
  const now = step === null ? null : steps()[step];
  document.body.classList.toggle("revealing", step !== null);
  for (const row of $$("#paper [data-step]")) {
    row.classList.toggle("covered", step !== null && Number(row.dataset.step) > step);
    row.classList.toggle("uncovered", Number(row.dataset.step) === step);
  }
  for (const card of $$(".player")) {
    const seat = Number(card.dataset.key);
    card.style.order = step === null ? "" : now ? now.places[seat] : seat;
    $(".so-far", card).textContent = now ? now.figures[seat] : "";
  }
  if ($("#category")) $("#category").textContent = now ? now.label : say("suspense");
}

function slideCards() {
  const tops = new Map($$(".player").map((card) => [card, card.offsetTop]));
  cover();
  for (const [card, top] of tops) {
    const frames = [{ transform: `translateY(${top - card.offsetTop}px)` }, { transform: "none" }];
    if (top !== card.offsetTop && card.animate && !calm.matches) card.animate(frames, { duration: SLIDE_MS, easing: "ease-in-out" });
  }
}

export function stopRevealing() {
  clearInterval(timer);
  step = null;
}

// `announce` is given each category's name, and `finish` is called once the result is in view.
export function reveal(announce, finish) {
  stopRevealing();
  if (!steps().length) return;
  step = -1;
  timer = setInterval(() => {
    step++;
    slideCards();
    if (step === null) finish();
    else announce(steps()[step].label);
  }, Math.min(STEP_MS, LONGEST_MS / steps().length));
}
