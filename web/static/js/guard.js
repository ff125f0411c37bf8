// The one guard for every control of every page: a press acts on what the person saw, or not at all.
//
// A control is "unread" for half a second after it appears, moves, is uncovered, changes its meaning or is pressed,
// and a press on it is then dropped. So the second half of a double tap does nothing, wherever it lands, and nor
// does a tap that was on its way when another phone changed the page. A new button needs no code for this.
//
//   data-for="…"   on an ancestor says what the controls in it are for. When it changes, they are unread.
//   data-repeats   is for a button that sends nothing, such as one that turns a page. It may be pressed again at any speed.
//   data-tallies   is for a step, such as +1. Taps in a row all count, but a double tap by itself counts once.
//   data-typing    is round keys and cells, which are never unread, so that people can type as fast as they like.
//                  Only the second half of a double tap is dropped, where the first has put one under the finger.

import { $, $$ } from "./basics.js";
import { toast } from "./messages.js";
import { say } from "./text.js";

export const READ_MS = 500; // longer than a double tap, and shorter than reading a button
const DOUBLE_TAP_MS = 300;
const NUDGE_PX = 8; // a control that moves less than this is still under the finger
const FINGER_PX = 20; // the two halves of a double tap are no further apart
const CONTROLS = "button, a[href], summary, [type=checkbox], [type=radio], [type=file], .zone, .steps [data-key]";
const HARDWARE = "[data-button], .tag, [data-pad] *"; // the virtual table's keys and pieces, which the table itself guards

const timers = new Map();
let seen = new Map();
let run = {};
let lastTap = {};
let awaitedScripts = 0;
let seenAt = location.hash;

export function markUnread(controls) {
  const timer = setTimeout(() => {
    for (const control of controls.filter((each) => timers.get(each) === timer)) {
      timers.delete(control);
      control.removeAttribute("data-unread");
    }
  }, READ_MS);
  for (const control of controls) {
    timers.set(control, timer);
    control.setAttribute("data-unread", "");
  }
}

// A button does nothing until its script has arrived, so meanwhile it is dimmed and takes no press.
export async function dimButtonsUntil(arrived) {
  awaitedScripts += 1;
  document.body.classList.add("loading");
  try {
    await arrived;
  } finally {
    awaitedScripts -= 1;
    document.body.classList.toggle("loading", awaitedScripts > 0);
  }
}

function meaningOf(control) {
  const { unread, ...data } = control.dataset;
  const meaning = [data, control.closest("[data-game]")?.dataset.game, control.getAttribute("value")];
  if (!control.matches(".zone")) meaning.push(control.textContent); // a zone's text is its details, which keep changing
  for (let around = control.closest("[data-for]"); around; around = around.parentElement.closest("[data-for]")) {
    meaning.push(around.dataset.for);
  }
  return JSON.stringify(meaning);
}

const overlap = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

// Each control that can be pressed now, with its meaning and its place on the screen.
function survey() {
  const covers = $$("#sheet:not([hidden]), #entry:not([hidden])");
  const controls = new Map();
  for (const control of $$(CONTROLS, $$("dialog[open]").at(-1) ?? document)) {
    if (control.matches(HARDWARE) || control.closest("details:not([open]) > :not(summary), [data-typing]")) continue;
    const box = control.getBoundingClientRect();
    const covered = covers.some((cover) => !cover.contains(control) && overlap(box, cover.getBoundingClientRect()));
    if (box.width) controls.set(control, { box, covered, meaning: meaningOf(control) });
  }
  return controls;
}

function differs(before, now) {
  if (!before || before.meaning !== now.meaning || (before.covered && !now.covered)) return true;
  return Math.hypot(before.box.x - now.box.x, before.box.y - now.box.y) > NUDGE_PX;
}

function markChanges() {
  const now = survey();
  const changed = [...now.keys()].filter((control) => differs(seen.get(control), now.get(control)));
  seen = now;
  seenAt = location.hash;
  if (changed.length) markUnread(changed);
}

function noteMutations(records) {
  if (records.some(({ attributeName }) => attributeName !== "data-unread")) markChanges();
}

// The person moved the page themselves, and knows where things have gone.
function followScrolling() {
  for (const [control, entry] of seen) entry.box = control.getBoundingClientRect();
}

// The second of two quick taps is held back. A third shows that the person is counting, and it is then made up for.
function isHeldBack(step, { timeStamp }) {
  const gap = step === run.step ? timeStamp - run.at : Infinity;
  if (gap >= READ_MS) run = { step, taps: 0 };
  const own = Object.assign(run, { at: timeStamp, taps: run.taps + 1 });
  if (own.owed) setTimeout(() => step.click());
  own.owed = own.taps === 2 && gap < DOUBLE_TAP_MS;
  if (own.owed) setTimeout(() => own.owed && toast(say("doubleTap")), READ_MS);
  return own.owed;
}

// Whether this tap is where the last one was a moment ago, but on something else. A neighbouring key is not that.
function isStray(control, { clientX: x, clientY: y, timeStamp: at, detail }) {
  const before = lastTap;
  const isEcho = detail > 0 && at - before.at < DOUBLE_TAP_MS && Math.hypot(x - before.x, y - before.y) < FINGER_PX;
  if (isEcho && control.parentElement !== before.group) return true;
  lastTap = { x, y, at, group: control.parentElement };
  return false;
}

function mayPress(control, event) {
  if (awaitedScripts && control.matches("main button")) return false;
  const stray = isStray(control, event);
  if (control.closest("[data-typing]")) return !stray;
  const field = document.activeElement;
  const isEnterInField = event.isTrusted && !event.detail && field !== control && field.form && field.form === control.form;
  if (control.hasAttribute("data-unread") && !isEnterInField) return false;
  if (control.hasAttribute("data-tallies")) return !isHeldBack(control, event);
  if (!control.hasAttribute("data-repeats")) markUnread([control]);
  return true;
}

const watcher = new MutationObserver(noteMutations);
watcher.observe(document.body, { subtree: true, childList: true, characterData: true, attributes: true });
new ResizeObserver(markChanges).observe(document.body); // a style sheet or a picture has arrived
addEventListener("hashchange", markChanges); // a style sheet may show another part of the page, as in a lesson
for (const type of ["scroll", "resize"]) addEventListener(type, followScrolling, true);
addEventListener("pageshow", ({ persisted }) => persisted && markUnread([...seen.keys()]));

// This listener captures at the window, so it comes before every handler and before what the browser would do.
addEventListener("click", (event) => {
  noteMutations(watcher.takeRecords());
  if (seenAt !== location.hash) markChanges(); // A busy browser hands over a tap before it sends "hashchange".
  const control = event.target.closest?.(CONTROLS);
  if (!control || control.matches(HARDWARE) || mayPress(control, event)) return;
  event.preventDefault();
  event.stopPropagation();
}, true);
dimButtonsUntil(new Promise((arrived) => addEventListener("DOMContentLoaded", arrived))); // It follows the page's last module.
markChanges();
markUnread($$("#bench")); // the table cannot tell that a press is the second half of a double tap on a link to this page
