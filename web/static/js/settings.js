// The owner's page.

import { $, $$, ask, on, part, sleep } from "./api.js";
import { dateAndTime } from "./dates.js";
import "./hubs.js";
import { make, saidBy, send, tell } from "./said.js";
import { say } from "./text.js";

const RESTART_SECONDS = 180;
const DOWNLOAD_SECONDS = 120;
const DAY_MS = 24 * 3600 * 1000;

async function refresh(selector) {
  const fresh = await part("/settings", selector);
  if (fresh) $(selector).replaceWith(fresh);
}

on("change", "#preferences select", async (select) => {
  const place = saidBy(select);
  if (await send(place, "/api/settings", { [select.name]: JSON.parse(select.value) })) {
    if (select.name === "language") return location.reload();
    for (const option of select.options) option.defaultSelected = option.selected;
    tell(place, say("saved"));
  } else {
    select.form.reset();
  }
});

// Devices

function yesOrNo(place, question) {
  tell(place, question);
  const row = place.appendChild(make("div", { className: "row" }));
  return new Promise((answer) => {
    row.append(make("button", { textContent: say("answerYes"), onclick: () => answer(true) }));
    row.append(make("button", { textContent: say("answerNo"), onclick: () => answer(false) }));
  });
}

on("click", "[data-test]", async (button) => {
  const place = saidBy(button);
  const buttons = $$("[data-test]");
  tell(place, button.dataset.test);
  for (const each of buttons) each.disabled = true;
  const result = await send(place, "/api/devices/test", { device: button.closest("li").dataset.device });
  for (const each of buttons) each.disabled = false;
  if (!result) return;
  const works = result.question ? await yesOrNo(place, result.question) : !result.problem;
  if (works) tell(place, `✓ ${say("works")}`);
  else tell(place, result.problem, "refused");
});

document.addEventListener("hubs-changed", () => refresh("#devices"));

// Boards and backups

// It goes by this phone's calendar, since a Pi's own date may be wrong.
function showBackupAge() {
  const line = $("#last-backup");
  if (!line.dataset.seconds) return;
  const made = new Date(line.dataset.seconds * 1000);
  const midnight = (date) => new Date(date).setHours(0, 0, 0, 0);
  const days = Math.round((midnight(Date.now()) - midnight(made)) / DAY_MS);
  const date = dateAndTime(line.dataset.seconds);
  if (days < 0) line.textContent = say("backupDated", { date });
  else if (days === 0) line.textContent = say("backupToday", { date });
  else if (days === 1) line.textContent = say("backupYesterday", { date });
  else line.textContent = say("backupDaysAgo", { count: days, date });
}
showBackupAge();

// The browser does not tell a page when its download has ended, so the table is asked.
on("click", "a[href='/api/backup']", async () => {
  const before = $("#last-backup").dataset.seconds;
  for (let second = 0; second < DOWNLOAD_SECONDS; second += 2) {
    await sleep(2000);
    const response = await fetch("/api/settings").catch(() => null);
    if (!response?.ok) return;
    const seconds = (await response.json()).last_backup?.seconds;
    if (seconds && String(seconds) !== before) {
      $("#last-backup").dataset.seconds = seconds;
      return showBackupAge();
    }
  }
});

function offerProfile(place, { name, text }) {
  const onclick = () => changeProfile(name, `/api/profile?name=${encodeURIComponent(name)}`, new Blob([text]));
  place.append(make("button", { textContent: say("tryProfile"), onclick }));
}

on("click", "[data-remove]", async (button) => {
  const board = JSON.parse(button.dataset.remove);
  const place = saidBy(button);
  if (!(await ask(say("removeBoard", board), say("removeDetail"), say("removeIt")))) return;
  if (await send(place, "/api/boards/remove", board)) tell(place, say("removed", board));
  await refresh("#boards [data-refresh]");
});

// Only the table knows which game a file is for and what it will be called, so it says whether that name is taken.
async function installBoard(place, path, file) {
  const answer = await send(place, `${path}&replace=0`, file);
  if (!answer?.taken) return answer;
  const name = answer.taken;
  tell(place, say("kept", { name }));
  return (await ask(say("replaceBoard", { name }), say("replaceDetail"), say("replaceIt"))) && send(place, path, file);
}

on("change", "[data-upload]", async (input) => {
  const [file] = input.files;
  const { upload, most } = input.dataset;
  const place = saidBy(input);
  input.value = ""; // so that the same file can be chosen again once it is mended
  if (!file) return;
  if (file.size > most) {
    return tell(place, say("tooLarge", { name: file.name, size: Math.floor(most / 1024) }), "refused");
  }
  const path = `${upload}?name=${encodeURIComponent(file.name)}`;
  if (upload === "/api/profile") return changeProfile(file.name, path, file);
  const answer = await (upload === "/api/boards" ? installBoard : send)(place, path, file);
  if (!answer) return;
  showOutcome(place, answer);
  if (upload === "/api/restore") await followRestore(answer);
  else await refresh("#boards [data-refresh]");
});

function showOutcome(place, { said, profile }) {
  tell(place, said);
  if (profile) offerProfile(place, profile);
}

// A restore can bring boards and settings. If it brings another language, the whole page is loaded again.
async function followRestore(outcome) {
  const fresh = await part("/settings", "html");
  if (!fresh) return;
  if (fresh.lang !== document.documentElement.lang) {
    history.replaceState({ outcome }, ""); // so that what was restored can still be read afterwards
    return location.reload();
  }
  for (const selector of ["#boards [data-refresh]", "#preferences"]) $(selector).replaceWith($(selector, fresh));
}

if (history.state?.outcome) {
  showOutcome($("#backup .said"), history.state.outcome);
  history.replaceState(null, "");
}

// The profile

async function changeProfile(name, path, file) {
  if (!(await ask(say("useProfile", { name }), say("useDetail"), say("useIt")))) return;
  const answer = await send($("#profile .said"), path, file);
  if (answer) await followTrial(answer.hold_ok);
}

async function followTrial(holdOk) {
  const lines = [say("starting")];
  if (holdOk) lines.push(say("holdOk"));
  tell($("#profile .said"), lines);
  for (let second = 0; second < RESTART_SECONDS; second++) {
    await sleep(1000);
    const response = await fetch("/api/settings").catch(() => null);
    if (response && !response.ok) return location.reload();
    const profile = (await response?.json().catch(() => null))?.profile;
    if (profile && !profile.on_trial) {
      await refresh("#devices");
      await refresh("#hubs");
      await refresh("#preferences");
      await refresh("#profile");
      if (!profile.news) tell($("#profile .said"), `✓ ${say("running", profile)}`);
      return;
    }
  }
  tell($("#profile .said"), say("notBack"), "refused");
}

on("click", "[data-profile]", ({ dataset: { profile } }) =>
  changeProfile(profile, `/api/profile?shipped=${encodeURIComponent(profile)}`),
);
if ($("[data-on-trial]")) followTrial(false);
