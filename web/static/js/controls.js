// Acting from the page: buttons, forms, and which seat this phone plays.

import { $, $$, ask, on, once, post, remembered, say } from "./api.js";
import { choose } from "./board.js";

const live = () => $("#live").dataset;
const body = document.body;
let standingInFor = null;

// The phone keeps its seat for a game, through any renaming, and then follows its player's name into the next one.
export function mySeat() {
  const seats = $$("#mine option");
  const isMine = ({ value, dataset }) =>
    remembered.game === live().game ? value === remembered.seat : dataset.person === remembered.player?.toLowerCase();
  return seats.find(isMine)?.value ?? "";
}

function rememberSeat() {
  const { value, selectedOptions } = $("#mine");
  Object.assign(remembered, { game: live().game, seat: value, player: selectedOptions[0].dataset.person ?? "" });
}

export function refreshControls() {
  const { asked, bot, title } = live();
  const seat = mySeat();
  const mine = seat !== "" && seat === asked;
  if (standingInFor !== asked) standingInFor = null;
  if (mine && !body.classList.contains("my-turn") && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(150);
  body.classList.toggle("my-turn", mine);
  body.classList.toggle("waiting", seat !== "" && asked !== "" && !mine && !bot && standingInFor === null);
  document.title = [mine && say("yourTurn"), title, "Pitboss"].filter(Boolean).join(" · ");
  if ($("#mine")) $("#mine").value = seat;
  if (seat !== "") rememberSeat();
}

// The version is that of the buttons which the person saw, so two phones pressing at once make one action.
// `question` is what to ask first: a text, or the arguments of `ask`.
export function act(actions, question, form) {
  const version = Number((form?.closest("[data-version]") ?? $("#live")).dataset.version);
  return once(async () => {
    if (question && !(await ask(...[question].flat()))) return;
    choose(null);
    if (await post("/api/action", { actions, version })) {
      document.dispatchEvent(new Event("acted"));
      form?.reset(); // the game may offer it again unchanged, and left open it would look unsent
      form?.closest("details")?.removeAttribute("open");
    }
    document.dispatchEvent(new Event("posted"));
  });
}

export const questionOf = ({ ask, detail, yes }) => ask && [ask, detail, yes];

on("click", "[data-act]", ({ dataset }) => act([dataset.act], questionOf(dataset)));
on("click", "[data-acts]", ({ dataset }) => act(JSON.parse(dataset.acts), questionOf(dataset)));
on("submit", "[data-actions]", async (form, event) => {
  event.preventDefault();
  (await import("./forms.js")).send(form);
});
on("focusin", "[data-number]", (sum) => sum.select()); // typing replaces the sum, and is not added to its digits
on("change", "#mine", () => {
  rememberSeat();
  refreshControls();
});
on("click", "[data-stand-in]", () => {
  standingInFor = live().asked;
  refreshControls();
  $("#controls").focus();
});
