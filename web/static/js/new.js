// The form that starts a game. The rest of it depends on the title, the sheet, the players and the teams, so the table redraws it.

import { $, $$, mayShelve, on, once, part, post, say, toast, wholeNumber } from "./api.js";
import { morphChildren } from "./morph.js";

const TYPING_MS = 250;
const form = $("#new");
const titleBox = form.elements.playing;
let preset = new URLSearchParams(location.search).get("preset"); // Without one, the title brings its own sheet.
let teamsChosen = new URLSearchParams(location.search).has("teams"); // Until then, the title brings its own teams.
let drawnFor = address();
let redrawn = Promise.resolve();
let typing;

function address() {
  const entered = new FormData(form);
  const query = new URLSearchParams({ title: titleBox.value, players: entered.get("players") });
  if (teamsChosen && entered.has("teams")) query.set("teams", entered.get("teams"));
  if (preset) query.set("preset", preset);
  return `/new?${query}`;
}

async function redrawNow() {
  const wanted = address();
  if (wanted === drawnFor) return;
  history.replaceState(null, "", wanted); // coming Back must find the game that the options belong to
  const fresh = await part(wanted, "#new");
  if (!fresh || address() !== wanted) return;
  morphChildren(form, fresh);
  for (const game of $$("[name=game]")) game.checked = game.defaultChecked;
  showOptions();
  drawnFor = address();
}

function redraw() {
  clearTimeout(typing);
  return (redrawn = redrawn.then(redrawNow));
}

function chooseTitle(title) {
  titleBox.value = title;
  preset = null;
  drawnFor = null;
  redraw();
}

// A title that only named the last sheet goes with it. Any other stays, and is played on the new sheet.
function chooseSheet(select) {
  const [chosen] = select.selectedOptions;
  const follows = ["", select.dataset.ownTitle].includes(titleBox.value.trim());
  if (follows && !("typed" in chosen.dataset)) titleBox.value = chosen.textContent;
  preset = select.value;
  redraw();
}

function typedSheet(entered) {
  const lines = entered.get("categories").trim().split("\n");
  const categories = lines.length > 1 ? lines : lines[0].split(",");
  return { categories, wins: entered.get("wins"), in_rounds: entered.has("in_rounds") };
}

function teams(entered) {
  const names = $$("[name=team_names]").map((box) => box.value.trim() || box.placeholder);
  return entered.getAll("team_of").map((team) => names[team] ?? null);
}

// What is no number is sent as it was typed, and the table says what is wrong with it.
function typedOption(box) {
  const value = "number" in box.dataset ? wholeNumber(box.value) : NaN;
  return Number.isNaN(value) ? box.value : String(value);
}

function option(field) {
  const chosen = $("select", field).value;
  return [field.dataset.option, chosen ? JSON.parse(chosen) : typedOption($("input", field))];
}

// A button for a set of rules, as each option's list and the value that those rules give it.
function rulesOf(button) {
  const rules = Object.entries(JSON.parse(button.dataset.rules));
  return rules.map(([name, value]) => {
    const select = $(`[data-option="${name}"] select`);
    const choice = [...select.options].find((each) => each.value && JSON.stringify(JSON.parse(each.value)) === JSON.stringify(value));
    return [select, choice.value];
  });
}

function chooseRules(button) {
  for (const [select, value] of rulesOf(button)) select.value = value;
  showOptions();
}

function showOptions() {
  for (const button of $$("[data-rules]")) {
    button.setAttribute("aria-pressed", rulesOf(button).every(([select, value]) => select.value === value));
  }
  if (!$("#own-sheet")) return;
  // A sheet of categories that is filled in once has no score to play to, no rounds and no start.
  const sheet = typedSheet(new FormData(form));
  $(".options").hidden = sheet.categories.filter((name) => name.trim()).length > 1 && !sheet.in_rounds;
}

async function start() {
  await redraw();
  if (address() !== drawnFor) return; // The table did not answer, so the form may still be another game's.
  const entered = new FormData(form);
  const clock = JSON.parse(entered.get("clock"));
  const game = {
    game: entered.get("game"),
    title: entered.get("title") || null,
    players: Number(entered.get("players")),
    names: entered.getAll("names"),
    teams: teams(entered),
    bots: entered.getAll("bots").map((bot) => bot || null),
    dice: entered.get("dice"),
    clock: clock && { ...clock, answer: entered.has("answer") },
    options: Object.fromEntries($$(".options:not([hidden]) [data-option]").map(option)),
  };
  if (entered.has("categories")) game.sheet = typedSheet(entered);
  else if (entered.has("preset")) game.options.board = entered.get("preset");
  const shelved = await mayShelve();
  return shelved && (await post("/api/game", { ...game, ...shelved })) && "/";
}

// The same text for two spellings of one name, as name_key in engine/names.py gives.
function nameKey(name) {
  const plain = name
    .replace(/[\u2018\u2019\u201b\u02bb\u02bc\u2032\u00b4`\uff40]/g, "'")
    .replace(/[\u2010-\u2014\u2212]/g, "-")
    .replace(/[\u00ad\u200b\u200e\u200f\u2060\ufe0e\ufe0f\ufeff]/g, "");
  const folded = plain.normalize("NFKC").toLowerCase().toUpperCase().toLowerCase();
  return folded.replaceAll("i\u0307", "i").trim().replace(/\s+/g, " ");
}

const peoplesBoxes = () => $$(".seat").filter((seat) => !$("[name=bots]", seat)?.value).map((seat) => $("input", seat));
const emptyBox = () => peoplesBoxes().find((box) => !box.value.trim());

// A regular takes the first empty seat of a person's or else a further one, or leaves the seat that they have.
async function seatRegular(name) {
  const theirs = peoplesBoxes().find((box) => nameKey(box.value) === nameKey(name));
  if (theirs) return void (theirs.value = "");
  const oneMore = $(`[name=players][value="${$$(".seat").length + 1}"]`);
  if (oneMore && !emptyBox()) {
    oneMore.checked = true;
    await redrawNow();
  }
  if (emptyBox()) emptyBox().value = name;
  else toast(say("everySeatNamed"));
}

on("click", "[data-regular]", ({ textContent: name }) => (redrawn = redrawn.then(() => seatRegular(name))));
on("click", "[data-title]", (button) => chooseTitle(button.textContent));
on("change", "[name=game]", (game) => chooseTitle(game.dataset.firstTitle));
on("click", "[data-rules]", chooseRules);
on("change", "[data-option] select", showOptions);
on("input", "#own-sheet", showOptions);
addEventListener("pageshow", showOptions); // By then a browser that has come Back has refilled the form.
on("change", "[name=preset]", chooseSheet);
on("change", "[name=players]", redraw);
on("change", "[name=teams]", () => {
  teamsChosen = true;
  redraw();
});
on("focusin", "[name=playing]", () => titleBox.select());
on("input", "[name=playing]", () => {
  preset = null;
  clearTimeout(typing);
  typing = setTimeout(redraw, TYPING_MS);
});
// Enter in a box goes on to the next one, or from the last to Start. It would otherwise start a game half named.
on("keydown", "#new input:not([type=radio], [type=checkbox])", (box, event) => {
  if (event.key !== "Enter" || event.isComposing) return;
  event.preventDefault();
  if (event.repeat) return;
  if (box === titleBox) return titleBox.blur(); // The keyboard goes, and shows what the title has brought.
  const names = $$("[name=team_names], [name=names]");
  const next = names.includes(box) && names[names.indexOf(box) + 1];
  (next || $("button.start")).focus();
});
on("submit", "#new", (_, event) => {
  event.preventDefault();
  once(start);
});
