// Writing on the score sheet: tap a cell, type, Next. The keypad moves on at once, and does not wait for the table.

import { $, $$, on, say, toast, wholeNumber } from "./api.js";
import { after, buttonOf, counterOf, firstOfNextRound, isBeingPlayed, keysOf, roundOf, rowOf, seatOf, sheet } from "./cells.js";
import { mySeat } from "./controls.js";
import { READ_MS } from "./guard.js";
import { caughtUp, send } from "./sending.js";

const MOST_DIGITS = 10;
const unconfirmed = new Map(); // by key, the entries that the page does not show yet
const refused = new Map(); // by key, the entries that were not taken, each with its `reason`
const passed = new Set(); // the cells that Next has left since a cell was last tapped
const skipped = new Set(); // those of them that it left blank
let seen = new Map(); // by key, what this person knows to be in each cell
let cursor = null;
let touched = false; // whether anything has been typed since the cursor came to its cell
let resting = null; // a timer that runs while a second Next would be the other half of a double tap
let sending = 0; // how many requests are on their way
let ahead = false; // the cursor is in a round that the page does not have yet
let ownColumn = false;
let chosenDown, game, wasPlaying;

const input = () => $("#entry input");
const typed = () => input().value.trim().replace("−", "-");
const valueOf = (key) => unconfirmed.get(key)?.value ?? buttonOf(key)?.value ?? "";
const isWanted = (key) => valueOf(key) === "" && !skipped.has(key);
const playerOf = (key) => $("bdi", $$("#score-sheet thead th")[seatOf(key)]).textContent;
const nameOf = (key) => [playerOf(key), rowName(key)].filter(Boolean).join(" · ");

// A round that the page does not have yet is named after the pattern of the present one.
function rowName(key) {
  const [row, number] = [rowOf(key), roundOf(key)];
  if (!row || roundOf(row.dataset.row) === number) return row?.dataset.name;
  return $(".heading", row.parentElement) ? say("rowOfRound", { row: $("th", row).textContent, number }) : say("round", { number });
}

// Somebody who starts in their own column, and not in the first, is filling in only their own categories.
const isOwnColumn = (key) => $("#score-sheet.categories") && seatOf(key) === mySeat() && mySeat() !== "0";
const goesDown = () => chosenDown ?? ownColumn;

// Drawing

function draw() {
  for (const cell of $$("[data-typed], [data-cell][aria-current]")) {
    for (const mark of ["data-typed", "aria-current", "aria-invalid"]) cell.removeAttribute(mark);
  }
  const mark = (key, text) => buttonOf(key)?.setAttribute("data-typed", text.replace("-", "−"));
  for (const [key, { value }] of [...unconfirmed, ...refused]) mark(key, value);
  for (const key of refused.keys()) buttonOf(key)?.setAttribute("aria-invalid", "true");
  document.documentElement.classList.toggle("entering", Boolean(cursor));
  if ($("#entry")) $("#entry").hidden = !cursor;
  if (!cursor) return;
  if (typed()) mark(cursor, typed());
  buttonOf(cursor)?.setAttribute("aria-current", "true");
  drawKeypad();
}

function nextLabel() {
  if (!endsRound([cursor]) || !sheet().then) return say("nextCell");
  return sheet().then === "finish" ? say("finish") : say("nextRound");
}

function drawKeypad() {
  const rows = keysOf(roundOf(cursor));
  const problem = refused.get(cursor) ?? [...refused.values()].at(-1);
  const show = (selector, text) => $(selector).textContent === text || ($(selector).textContent = text);
  show("#entry .refused", problem ? [problem.key !== cursor && problem.name, problem.reason].filter(Boolean).join(": ") : "");
  show("#entry-title", nameOf(cursor));
  show("#entry .primary", nextLabel());
  show("[data-direction]", goesDown() ? say("down") : say("across"));
  $("#entry").className = `players-only s${seatOf(cursor)}`;
  input().placeholder = valueOf(cursor);
  $("[data-direction]").hidden = rows.length < 2 || rows[0].length < 2;
  $('#entry [data-digits="-"]').disabled = !rowOf(cursor)?.hasAttribute("data-signed");
  $("[data-rub-out]").disabled = valueOf(cursor) === "" && !refused.has(cursor);
  $("[data-fill-row]").disabled = !blanksBeside(cursor).length;
}

function bringIntoView() {
  ahead = cursor && !buttonOf(cursor);
  if (!cursor) return;
  $("#score-sheet .paper").scrollIntoView({ block: "nearest" });
  buttonOf(cursor)?.scrollIntoView({ block: "nearest", inline: "nearest" });
}

// With no key, the keypad is put away.
function moveTo(key = null) {
  cursor = key;
  touched = false;
  if (input()) input().value = refused.get(key)?.value ?? "";
  draw();
  bringIntoView();
  if (input() === document.activeElement) input().select();
}

function rest() {
  clearTimeout(resting);
  resting = setTimeout(() => (resting = null), READ_MS);
}

// Sending

function blanksBeside(key) {
  return keysOf(roundOf(key)).flat().filter((each) => each !== key && counterOf(each) === counterOf(key) && valueOf(each) === "");
}

// Whether these are the last cells that the present round is waiting for. A round with nothing in it does not end.
function endsRound(keys) {
  const round = roundOf(keys[0]);
  const others = keysOf(round).flat().filter((key) => !keys.includes(key));
  const hasScores = typed() !== "" || others.some((key) => valueOf(key) !== "");
  return isBeingPlayed(round) && valueOf(keys[0]) === "" && hasScores && !others.some(isWanted);
}

// What to send for some entries of one round, given the newest view. With `leftBlank`, the round ends if it is then full.
function plan(view, round, entries, leftBlank) {
  const pad = view.score_pad;
  const cells = new Map();
  for (const row of pad.grid.filter((each) => each.round === round && each.kind === "entry")) {
    row.cells.forEach((cell, seat) => cell.action && cells.set(`${round} ${row.id} ${seat}`, cell));
  }
  const actions = [];
  for (const entry of entries) {
    const cell = cells.get(entry.key);
    if (!cell) return { refusal: view.actor === null ? say("hadEnded") : say("cellNotOpen") };
    const present = String(cell.value ?? "");
    if (present === entry.value) continue;
    if (present !== entry.seen) {
      entry.seen = present;
      return { refusal: present ? say("justWritten", { value: cell.text }) : say("justRubbedOut") };
    }
    actions.push(entry.value === "" ? cell.clear : cell.action + entry.value);
    entry.endsTurn = entries.length === 1 && cell.then.length > 0;
    if (entry.endsTurn) return { actions: [...actions, ...cell.then] };
  }
  const isDone = ([key, cell]) =>
    cell.value !== null || leftBlank.has(key) || entries.some((entry) => entry.key === key) || !pad.order.includes(Number(seatOf(key)));
  if (leftBlank && round === view.round && [...cells].every(isDone)) actions.push(...pad.next_round);
  return { actions };
}

async function write(keys, value, mayEndRound) {
  const [round, sentIn] = [roundOf(cursor), game];
  const entries = keys.map((key) => ({ key, value, name: nameOf(key), seen: seen.get(key) ?? "" }));
  const leftBlank = mayEndRound ? new Set(skipped) : null;
  for (const entry of entries) {
    unconfirmed.set(entry.key, entry);
    refused.delete(entry.key);
    seen.set(entry.key, value);
  }
  sending++;
  const reason = await send((view) => plan(view, round, entries, leftBlank));
  if (!reason) await caughtUp();
  sending--;
  const standing = entries.filter((entry) => unconfirmed.get(entry.key) === entry); // the others have been typed again
  for (const { key } of standing) unconfirmed.delete(key);
  if (reason && (game !== sentIn || !entries.length)) toast(reason);
  else if (reason) keepRefused(standing, reason);
  refresh();
}

// What was refused stays in its cell, in red. The cursor is not pulled away from somebody who may be typing on.
function keepRefused(entries, reason) {
  for (const entry of entries) {
    seen.set(entry.key, entry.seen);
    passed.delete(entry.key);
    if (buttonOf(entry.key)) refused.set(entry.key, { ...entry, reason });
    else toast(`${reason} ${say("notEntered", { value: entry.value, cell: entry.name })}`);
  }
  const first = entries.find(({ key }) => refused.has(key));
  if (first && (!cursor || (first.endsTurn && !touched))) returnTo(first.key);
}

function returnTo(key) {
  moveTo(key);
  rest();
}

// The number in the box, "" if there is none, or null once the person has been told that it is no number.
function readNumber() {
  const text = typed();
  if (text === "") return "";
  const value = wholeNumber(text);
  if (value >= 0 || (value < 0 && rowOf(cursor)?.hasAttribute("data-signed"))) return String(value);
  $("#entry .refused").textContent = text === "-" ? say("typeNumberToo") : say("typeUnsigned");
  return null;
}

// Writes what has been typed, as the keypad leaves its cell by any way but Next. Returns false if that is no number.
// A refused number is sent again only by Next, or once it has been changed.
function leaveCell() {
  const value = cursor && touched ? readNumber() : "";
  if (value) write([cursor], value, false);
  else if (cursor && touched && value === "") refused.delete(cursor);
  return value !== null;
}

export function putKeypadAway() {
  const done = leaveCell();
  if (done) moveTo();
  return done;
}

function next(others = []) {
  if (resting && !touched) return;
  const value = readNumber();
  if (value === null || (others.length && value === "")) return;
  const [key, keys] = [cursor, [cursor, ...others]];
  const [wasBlank, isLast] = [valueOf(key) === "", endsRound(keys)];
  for (const each of keys) passed.add(each);
  refused.delete(key);
  if (value === "" && wasBlank) skipped.add(key);
  if (value !== "" || isLast) write(value === "" ? [] : keys, value, wasBlank);
  if (isLast) moveTo(sheet().then === "next-round" ? firstOfNextRound(roundOf(key)) : null);
  else moveTo(nextAfter(key));
  rest();
}

function nextAfter(key) {
  const found = after(key, { down: goesDown(), passed, isWanted });
  return found && ownColumn && goesDown() && seatOf(found) !== seatOf(key) ? null : found;
}

// Following the table

function forgetGame() {
  if (cursor && touched) toast(say("anotherGame"));
  for (const each of [unconfirmed, refused, passed, skipped, seen]) each.clear();
  chosenDown = undefined;
  moveTo();
}

function refresh() {
  const shown = $("#live").dataset.game;
  if (shown !== game) forgetGame();
  game = shown;
  if (!$("#entry")) return;
  const hasJustEnded = wasPlaying && sheet().round === "";
  wasPlaying = sheet().round !== "";
  for (const [key, { value }] of refused) if (buttonOf(key)?.value === value || !buttonOf(key)) refused.delete(key);
  if (cursor && !buttonOf(cursor) && !sending) {
    // The round that the cursor had run ahead into did not begin, or has been undone.
    const places = { value: typed(), name: playerOf(cursor) };
    if (typed()) toast(wasPlaying ? say("roundNotBegun", places) : say("endedSoNotEntered", places));
    returnTo([...refused.keys()][0]);
  } else if (cursor && hasJustEnded && !typed()) {
    moveTo([...refused.keys()][0]);
  } else {
    draw();
    if (ahead) bringIntoView();
  }
}

// The keys

function press(digits) {
  // The first digit replaces a number that was refused, while the other two keys change it.
  const before = touched || digits === "" || digits === "-" ? typed() : "";
  const [sign, number] = before.startsWith("-") ? ["-", before.slice(1)] : ["", before];
  if (digits === "") input().value = before.slice(0, -1);
  else if (digits === "-") input().value = (sign ? "" : "-") + number;
  else input().value = sign + (number + digits).replace(/^0+(?=\d)/, "").slice(0, MOST_DIGITS);
  touched = true;
  draw();
}

on("click", ".joined [data-cell]", ({ dataset: { cell: key } }, { pointerType }) => {
  if (key !== cursor) {
    if (!leaveCell()) return;
    seen = new Map($$("[data-cell]").map((cell) => [cell.dataset.cell, unconfirmed.get(cell.dataset.cell)?.value ?? cell.value]));
    passed.clear();
    skipped.clear();
    ownColumn = Boolean(isOwnColumn(key));
    resting = null;
    moveTo(key);
  }
  if (pointerType === "touch") return;
  input().focus({ preventScroll: true });
  if (!touched) input().select();
});
on("click", "#entry [data-digits]", ({ dataset }) => press(dataset.digits));
on("mousedown", "#entry button", (_, event) => event.preventDefault()); // the box keeps the focus, for a real keyboard
on("input", "#entry input", () => {
  touched = true;
  draw();
});
on("submit", "#entry", (_, event) => {
  event.preventDefault();
  if (cursor) next();
});
on("click", "[data-fill-row]", () => next(blanksBeside(cursor)));
on("click", "[data-done]", putKeypadAway);
on("click", "[data-direction]", () => {
  chosenDown = !goesDown();
  draw();
});
on("click", "[data-rub-out]", () => {
  // On a number that was refused, this gives it up, and leaves what somebody else may have written.
  if (!refused.delete(cursor)) write([cursor], "", false);
  moveTo(cursor);
});
addEventListener("keydown", ({ key }) => key === "Escape" && cursor && moveTo());
document.addEventListener("shown", refresh);
refresh();
