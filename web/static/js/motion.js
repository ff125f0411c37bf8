// What moves on the TV: pieces travel, dice tumble and sums count up or down.

import { $, $$ } from "./basics.js";
import { number } from "./text.js";

const SQUARE_MS = 170;
const GLIDE_MS = 800;
const TUMBLE_MS = 600;
const COUNT_MS = 900;
const CHANGE_MS = 3500;
const LONGEST_WALK = 18;
const calm = matchMedia("(prefers-reduced-motion: reduce)");

function spotOf(token) {
  const [x, y, scale] = token.getAttribute("transform").match(/-?[\d.]+/g).map(Number);
  return { x, y, scale, zone: token.dataset.in };
}

// Taken before the page changes.
export function noteHowThingsStand() {
  return {
    spots: new Map($$(".token").map((token) => [token, spotOf(token)])),
    amounts: new Map($$("[data-amount]").map((figure) => [figure, Number(figure.dataset.amount)])),
    die: $("#throw .die"),
    cue: $("#live").dataset.cue,
  };
}

export function animateFrom(before) {
  for (const figure of $$("[data-amount]")) {
    if (before.amounts.has(figure)) count(figure, before.amounts.get(figure));
  }
  if (calm.matches) return;
  const { cue } = $("#live").dataset;
  // Dice that show what the last ones showed are the same elements, and would lie still.
  if (cue !== before.cue && cue.startsWith("throw ")) {
    for (const die of $$("#throw .die")) die.replaceWith(die.cloneNode(true));
  }
  const delay = $("#throw .die") === before.die ? 0 : TUMBLE_MS;
  for (const token of $$(".token")) {
    const [from, to] = [before.spots.get(token), spotOf(token)];
    if (!from) move(token, [Object.assign({}, to, { y: to.y - 40, scale: 0 }), to], GLIDE_MS, 0);
    else if (from.zone !== to.zone) travel(token, from, to, delay);
    else if (from.x !== to.x || from.y !== to.y) move(token, [from, to], GLIDE_MS, 0);
  }
}

// On a board that people count their way over, a pawn hops from square to square. Anything else is lifted across.
function travel(token, from, to, delay) {
  const zones = $$(".zone");
  const [start, end] = [from, to].map(({ zone }) => zones.findIndex(({ dataset }) => dataset.zone === zone));
  const squares = (end - start + zones.length) % zones.length;
  if (!("counted" in $("#live").dataset) || squares > LONGEST_WALK) {
    return move(token, [from, lifted(from, to, 2), to], GLIDE_MS, delay);
  }
  const spots = [from];
  for (let step = 1; step <= squares; step++) {
    const { x, y, width, height } = $("polygon", zones[(start + step) % zones.length]).getBBox();
    const next = step === squares ? to : { x: x + width / 2, y: y + height / 2, scale: to.scale };
    spots.push(lifted(spots[spots.length - 1], next, 1.4), next);
  }
  move(token, spots, Math.max(squares * SQUARE_MS, GLIDE_MS / 2), delay);
}

const lifted = (from, to, by) => ({ x: (from.x + to.x) / 2, y: (from.y + to.y) / 2, scale: to.scale * by });

function move(token, spots, duration, delay) {
  const frames = spots.map(({ x, y, scale }) => ({ transform: `translate(${x}px, ${y}px) scale(${scale})` }));
  if (token.animate) token.animate(frames, { duration, delay, easing: "ease-in-out", fill: "backwards" });
}

// The gain or loss is shown beside the sum even where motion is unwelcome; only the counting is left out.
function count(figure, from) {
  const to = Number(figure.dataset.amount);
  if (from === to) return;
  const written = figure.textContent;
  const spell = (amount, sign) => (amount < 0 ? "-" : sign) + written.replace(/^-/, "").replace(/\d+([,.\s]\d{3})*/, number(Math.abs(amount)));
  const change = figure.nextElementSibling;
  change.textContent = "";
  const badge = change.appendChild(Object.assign(document.createElement("b"), { className: to < from ? "less" : "more" }));
  badge.textContent = spell(to - from, "+");
  setTimeout(() => badge.remove(), CHANGE_MS);
  const began = Date.now();
  function tick() {
    if (Number(figure.dataset.amount) !== to || !figure.hasAttribute("data-amount")) return; // a later change has taken over
    const done = Math.min(1, (Date.now() - began) / COUNT_MS);
    figure.textContent = done < 1 ? spell(Math.round(from + (to - from) * done), "") : written;
    if (done < 1) requestAnimationFrame(tick);
  }
  if (!calm.matches) tick();
}
