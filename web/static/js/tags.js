// The virtual table's tags and pads: where each lies, and moving one by dragging or by two clicks.

import { $, $$, get, on, post, sleep, toast } from "./api.js";
import { choose, zoneNamed } from "./board.js";
import { say } from "./text.js";

const TAP_MS = 450;
const APART_MS = 350; // a second tap counts only after the tag has been away
const DRAG_PX = 6;
for (const name of JSON.parse($("#spare")?.dataset.pads ?? "[]")) {
  const pad = $("#spare").appendChild(Object.assign(document.createElement("div"), { className: "pad" }));
  pad.appendChild(document.createElement("button")).textContent = pad.dataset.pad = name;
}
const pads = new Map($$("[data-pad]").map((pad) => [pad.dataset.pad, pad]));
const tags = new Map();
const spareUid = () => `04${Math.floor(Math.random() * 2 ** 48).toString(16).padStart(12, "0").toUpperCase()}`;
let blank = spareUid();
let table, game, inHand, drag;
let moving = Promise.resolve();

const padOf = (uid) => Object.keys(table.pads).find((pad) => table.pads[pad].includes(uid));
const slotOf = (uid) =>
  (!table.tags[uid] && $(`.slot[data-uid="${uid}"]`)) || $$(".slot").find((slot) => slot.dataset.tag === (table.tags[uid] ?? ""));
const pieceOf = (token) => token.dataset.key.split(" ")[0];
const onBoard = () => Object.keys(table.pads).filter((pad) => pad !== "console").flatMap((pad) => table.pads[pad]);
const guidance = () => JSON.parse($("#guidance")?.dataset.moves ?? "[]");

// Pads lie under the places of the game's board; the rest wait in a drawer.
async function layOut() {
  const wanted = $("#live").dataset.game;
  if (game === wanted) return;
  game = wanted;
  for (const [name, pad] of pads) {
    if (name === "console") continue;
    const box = zoneNamed(name)?.querySelector("polygon").getBBox();
    const whole = $(".felt > svg")?.viewBox.baseVal;
    const share = (length, of) => (box ? `${(100 * box[length]) / whole[of]}%` : "");
    Object.assign(pad.style, { left: share("x", "width"), width: share("width", "width") });
    Object.assign(pad.style, { top: share("y", "height"), height: share("height", "height") });
    $(box ? "#overlay" : "#spare").append(pad);
  }
  const tray = await (await get("/live/tray"))?.text();
  if (!tray) game = undefined;
  if (!tray || game !== wanted) return;
  $("#slots").innerHTML = tray;
  placeLamps(JSON.parse($("[data-lamps]")?.dataset.lamps ?? "{}"));
}

function placeLamps(lamps) {
  for (const [name, [x, y]] of Object.entries(lamps)) {
    const box = zoneNamed(name)?.querySelector("polygon").getBBox();
    if (!box || !pads.has(name)) continue;
    pads.get(name).style.setProperty("--lamp-x", `${(100 * (x - box.x)) / box.width}%`);
    pads.get(name).style.setProperty("--lamp-y", `${(100 * (y - box.y)) / box.height}%`);
  }
}

// Another game's piece has no picture here, so it gets a blank tag's shape with its own name.
// On the board, where a card would cover its square, the style sheet draws a small disc with the initials.
function newTag(uid, slot) {
  const tag = $("template", slot).content.firstChild.cloneNode(true);
  const stands = table.tags[uid];
  if (stands && !slot.dataset.tag) tag.textContent = tag.title = tag.ariaLabel = stands.replace("-", " ");
  tag.dataset.initials = stands ? tag.title.split(" ", 2).map((word) => word[0]).join("").toUpperCase() : "?";
  return Object.assign(tag, { home: slot, uid, stands });
}

export function showTags(latest) {
  table = latest;
  layOut();
  if (table.tags[blank]) blank = spareUid();
  const lying = Object.values(table.pads).flat();
  const oddities = $$(".slot[data-uid]").map((slot) => slot.dataset.uid);
  for (const uid of new Set([...Object.keys(table.tags), blank, ...oddities, ...lying, ...tags.keys()])) {
    const pad = pads.get(padOf(uid));
    if (uid === drag?.tag.uid) continue;
    const slot = slotOf(uid) ?? (pad && $(".slot[data-tag='']"));
    if (tags.get(uid)?.home !== slot || tags.get(uid)?.stands !== table.tags[uid]) {
      tags.get(uid)?.remove();
      tags.delete(uid);
      if (slot) tags.set(uid, newTag(uid, slot));
    }
    const tag = tags.get(uid);
    if (tag && tag.parentNode !== (pad || slot)) (pad || slot).append(tag);
  }
  for (const slot of $$(".slot")) {
    const count = $$(":scope > .tag", slot).length;
    if (count > 1) slot.dataset.count = count;
    else delete slot.dataset.count;
  }
  showWanted();
}

// Where there are pads the tags are the pieces, and the game's own picture shows only those that are missing.
function showWanted() {
  for (const token of $$(".token")) {
    const here = table?.pads[token.dataset.in];
    const present = Boolean(here?.some((uid) => table.tags[uid] === pieceOf(token)));
    token.classList.toggle("present", present);
    token.classList.toggle("wanted", Boolean(here) && !present);
  }
  if (!$("#tidy") || !table) return;
  $("#tidy").hidden = !guidance().some(({ from, to }) => pads.has(from) || pads.has(to));
  $("#clear").hidden = !onBoard().length;
}

async function put(uid, pad) {
  const latest = await (pad ? post("/api/virtual/place", { uid, pad }) : post("/api/virtual/lift", { uid }));
  if (latest) showTags(latest);
}

// A tap on the console pad ends as a person's would: the tag goes back to where it was.
function move(uid, pad, pickedFrom) {
  hold(null);
  moving = moving.then(async () => {
    const origin = pickedFrom ?? padOf(uid);
    await put(uid, pad);
    if (pad !== "console" || $("#rest").checked) return;
    await sleep(TAP_MS);
    await put(uid, origin === pad ? null : origin);
    await sleep(APART_MS);
  });
}

// A piece in the hand is off its pad, so setting it down there again is an arrival.
function pickUp(carried) {
  carried.from = padOf(carried.tag.uid);
  if (carried.from) moving = moving.then(() => put(carried.tag.uid, null)).then(() => sleep(APART_MS));
}

function hold(tag) {
  inHand?.removeAttribute("aria-pressed");
  inHand = tag;
  tag?.setAttribute("aria-pressed", "true");
  document.body.classList.toggle("carrying", Boolean(tag));
  $("#holding").textContent = tag ? say("inHand", { tag: tag.title }) : "";
}

function zoneAt(element) {
  const place = element?.closest(".zone, .token");
  return place?.dataset.zone ?? place?.dataset.in;
}

function padAt(element) {
  return element?.closest("[data-pad]") ?? pads.get(zoneAt(element));
}

// Where a place has no pad, the game's picture of a piece is the handle of a tag in the tray.
function tagBehind(token) {
  return [...tags.values()].findLast(({ uid, stands }) => stands === pieceOf(token) && !padOf(uid));
}

function drop(carried, onto) {
  const pad = padAt(onto);
  if (!pad && zoneAt(onto)) toast(say("noPad"));
  move(carried.tag.uid, pad?.dataset.pad, carried.from);
}

// Capturing, so that a place which takes the tag does not open its details as well.
addEventListener("click", (event) => {
  const tag = event.target.closest(".tag");
  const pad = padAt(event.target);
  if (drag?.ended) event.stopPropagation();
  else if (inHand && tag !== inHand && (pad || (!tag && event.target.closest("#tray")))) {
    event.stopPropagation();
    move(inHand.uid, pad?.dataset.pad);
  } else if (tag && pad?.id === "console") move(tag.uid, null);
  else if (tag && (tag.matches(".action:not(#overlay *)") || !$("#overlay .pad"))) move(tag.uid, "console");
  else if (tag) hold(tag === inHand ? null : tag);
  else if (event.target.closest(".token")) choose(zoneAt(event.target));
  else if (pad?.id === "console") $("#holding").textContent = say("howToTap");
}, true);
addEventListener("keydown", ({ key }) => key === "Escape" && hold(null));

on("pointerdown", ".tag, .token", (handle, { clientX: x, clientY: y }) => {
  const tag = handle.matches(".tag") ? handle : tagBehind(handle);
  drag = tag && { tag, x, y };
});
// The style sheet's touch-action does not reach the shapes in an SVG, so a finger on a piece would scroll the page.
$("#game").addEventListener("touchmove", (event) => drag && event.preventDefault(), { passive: false });
addEventListener("pointermove", ({ clientX: x, clientY: y }) => {
  if (!drag || drag.ended || (!drag.copy && Math.hypot(x - drag.x, y - drag.y) < DRAG_PX)) return;
  if (!drag.copy) {
    drag.copy = document.body.appendChild(drag.tag.cloneNode(true));
    drag.copy.classList.add("carried");
    hold(drag.tag);
    pickUp(drag);
  }
  Object.assign(drag.copy.style, { left: `${x}px`, top: `${y}px` });
  $(".under")?.classList.remove("under");
  padAt(document.elementFromPoint(x, y))?.classList.add("under");
  if (y < 30 || y > innerHeight - 30) scrollBy(0, y < 30 ? -14 : 14);
});
for (const type of ["pointerup", "pointercancel"]) {
  addEventListener(type, ({ clientX: x, clientY: y }) => {
    if (!drag?.copy) return (drag = null);
    drag.copy.remove();
    drag.ended = true; // the click that ends a drag is not a click
    $(".under")?.classList.remove("under");
    if (type === "pointerup") drop(drag, document.elementFromPoint(x, y));
    else move(drag.tag.uid, drag.from);
    setTimeout(() => (drag = null));
  });
}

on("click", "#tidy", () => {
  const taken = new Set();
  for (const { piece, from, to, count } of guidance()) {
    const all = Object.keys(table.tags).filter((uid) => table.tags[uid] === piece && !taken.has(uid));
    const handy = all.length === 1 ? all : all.filter((uid) => padOf(uid) === (pads.has(from) ? from : undefined));
    for (const uid of handy.slice(-count)) {
      taken.add(uid);
      move(uid, pads.has(to) ? to : null);
    }
  }
});
on("click", "#clear", () => onBoard().forEach((uid) => move(uid, null)));
document.addEventListener("shown", showWanted);
