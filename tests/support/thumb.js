// What `thumb.py` needs inside a page. It knows nothing of the page's own guard.

// With no stream and no regular polls, the page hears of the table only after its own request, or when the test says so.
Object.defineProperty(window, "setInterval", { get: () => () => 1, set() {} });
window.EventSource = class {
  constructor() {
    queueMicrotask(() => this.onerror?.());
  }
  close() {}
};

// A link to another site, or to a download, is tapped but not followed.
addEventListener("click", (event) => {
  const link = event.target.closest("a[href]");
  if (link && (link.origin !== location.origin || link.hasAttribute("download"))) event.preventDefault();
});

window.thumb = {
  // Controls that differ only in a number or a player, such as the faces of a die, are of one kind.
  kindOf(control) {
    const label = control.matches("button, summary") ? control.textContent.trim().replace(/\d[\d,]*|Ann|Ben|Cleo/g, "N") : "";
    const data = Object.keys(control.dataset).filter((name) => !["unread", "repeats", "tallies"].includes(name));
    const place = control.parentElement.closest("[id]")?.id ?? "page";
    return `#${place} ${control.localName}[${[control.name, ...data.sort()].filter(Boolean)}] ${label}`.trim();
  },

  // The virtual table's keys and pieces are hardware, and two taps on them are two presses.
  controls(within) {
    const all = "button, a[href], summary, [role=button], li[tabindex], [type=checkbox], [type=radio]";
    return [...(document.querySelector("dialog[open]") ?? document).querySelectorAll(all)].filter(
      (each) =>
        each.closest(within) &&
        each.checkVisibility() &&
        !each.matches(":disabled, [data-button], .tag, [data-pad] *") &&
        each.getBoundingClientRect().width,
    );
  },

  kinds(within) {
    return [...new Set(this.controls(within).map(this.kindOf))];
  },

  // Brings the last control of a kind into view, and fills in its form so that there is something to send.
  aim(kind) {
    const control = this.controls("body").findLast((each) => this.kindOf(each) === kind);
    if (!control) throw new Error(`There is no ${kind} among ${this.kinds("body")}`);
    const box = control.type === "submit" && control.form?.querySelector("[data-number], [inputmode], [name=name]");
    if (box?.type === "number") box.stepUp();
    else if (box) box.value = "7";
    box?.dispatchEvent?.(new Event("input", { bubbles: true }));
    control.scrollIntoView({ block: "center" });
    dispatchEvent(new Event("scroll")); // the browser would send this only with its next frame
    this.aimedAt = control;
  },

  point() {
    const { x, y, width, height } = this.aimedAt.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
  },

  rememberFolds() {
    this.openAtFirst = [...document.querySelectorAll("details[open]")];
  },

  // Closes and empties all that taps have opened and filled. Returns false on a page that a tap has led to.
  tidyUp() {
    if (!this.openAtFirst) return false;
    for (const dialog of document.querySelectorAll("dialog[open]")) dialog.close("");
    for (const fold of document.querySelectorAll("details")) fold.open = this.openAtFirst.includes(fold);
    for (const form of document.forms) HTMLFormElement.prototype.reset.call(form);
    for (const box of document.querySelectorAll("[type=checkbox]")) box.checked = box.defaultChecked;
    document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "Escape", bubbles: true }));
    return true;
  },

  // All that a tap can change without telling the table.
  looks() {
    const all = (selector) => [...document.querySelectorAll(selector)];
    return {
      page: location.pathname,
      open: all("dialog[open] h2, details[open] > summary, #sheet:not([hidden]) h2").map((each) => each.textContent),
      entered: all("input, select").filter((each) => each.checkVisibility()).map((each) => `${each.value} ${each.checked}`),
    };
  },
};

// This script runs before the clock is stopped, so it has the browser's own way to wait for a frame.
const afterFrame = requestAnimationFrame.bind(window);
const later = setTimeout.bind(window);
const nextFrame = () => new Promise((drawn) => afterFrame(() => later(drawn)));

// The test hears of a request a little late, so the page counts its own too.
const realFetch = fetch;
let fetching = 0;
window.fetch = async (...request) => {
  fetching++;
  try {
    const response = await realFetch(...request);
    await response.clone().arrayBuffer();
    return response;
  } finally {
    fetching--;
  }
};

thumb.quiet = async () => {
  for (let frames = 0; frames < 3; frames = fetching ? 0 : frames + 1) await nextFrame();
};

// The page's clock, which moves only in `thumb.wait`. Playwright's own clock replays its whole past in every new page,
// and so makes each load slower than the last.
const timers = new Map();
let now = 0;
let lastTimer = 0;
Date.now = () => 3600000 + now;
performance.now = () => now;
Object.defineProperty(Event.prototype, "timeStamp", { get: () => now });
AbortSignal.timeout = () => new AbortController().signal;
window.clearTimeout = (id) => timers.delete(id);
window.setTimeout = (task, ms = 0) => {
  timers.set(++lastTimer, { task, at: now + ms });
  return lastTimer;
};

thumb.wait = async (ms) => {
  const ends = now + ms;
  for (;;) {
    const [id, next] = [...timers].sort(([, a], [, b]) => a.at - b.at)[0] ?? [];
    if (!next || next.at > ends) break;
    timers.delete(id);
    now = next.at;
    later(next.task); // as a task of its own, so that an error in it is the page's
    await new Promise((done) => later(done));
  }
  now = ends;
};
