// The score pad: pick a player, then tap a step or type a sum. It is loaded only for a game in which people keep the score.

import { $, $$, on, say, toast, wholeNumber } from "./api.js";
import { act, mySeat, questionOf } from "./controls.js";
import { markUnread } from "./guard.js";
import { putKeypadAway } from "./score_sheet.js";
import { caughtUp, send } from "./sending.js";

const MOST_DIGITS = 10;
const NEW_ROUND_MS = 5000; // for so long, "Next round" may well be meant for the round that somebody else has just ended
let picked = [];
let several = false;
let byHand, typing, round, endedHere;

const heading = (seat) => $(`#pad h2 [data-of="${seat}"]`);
const colourOf = (seat) => heading(seat).dataset.colour;
const nameOf = (seat) => $("bdi", heading(seat)).textContent;

function pick(seats) {
  picked = seats;
  for (const button of $$("[data-pick]")) button.setAttribute("aria-pressed", seats.includes(button.dataset.pick));
  for (const each of $$("#pad [data-of]")) each.classList.toggle("picked", seats.includes(each.dataset.of));
  $("[data-several]")?.setAttribute("aria-pressed", several);
}

function pickByHand(seat) {
  if (!several) byHand = [seat];
  else byHand = picked.includes(seat) ? picked.filter((each) => each !== seat) : [...picked, seat];
  pick(byHand);
}

function switchSeveral() {
  several = !several;
  byHand = several ? [] : null;
  refreshPad();
}

function noteRound() {
  const { game } = $("#live").dataset;
  const number = Number($("#live").dataset.round);
  if (round?.game !== game) {
    byHand = endedHere = null;
    several = false;
    round = { game, number, began: -Infinity };
  } else if (round.number !== number) {
    round = { game, number, began: number > round.number ? performance.now() : -Infinity };
  }
}

// The pad is for this phone's own player, or else for whoever's turn it is. A pick made by hand outlasts what others
// do, and ends when this phone moves the game on.
function refreshPad() {
  if (typing && !$("#keypad")) tellOfDroppedSum();
  noteRound();
  if (!$("#pad")) return;
  const seats = byHand ?? [mySeat() || $("#live").dataset.asked || "0"];
  if (String(seats) !== String(picked)) markUnread($$(".counter button")); // a tap that is on its way is for the player who was there
  pick(seats);
}

function tellOfDroppedSum() {
  const { input, names, sending } = typing;
  if (input.value && !sending) toast(say("endedBeforeSum", { sum: input.value, names }));
  typing = null;
}

function forgetPick() {
  byHand = null;
  several = false;
  refreshPad();
}

// A number that is still in the keypad belongs to the round, so it is written first.
async function endRound() {
  const { game, number, began } = round;
  const isNew = performance.now() - began < NEW_ROUND_MS && endedHere !== number - 1;
  if (!putKeypadAway()) return;
  await caughtUp();
  const dataset = $("[data-ends-round]")?.dataset;
  if (!dataset || round.game !== game || round.number !== number) return;
  const doubt = isNew && [say("endRoundToo", { number }), say("roundJustEnded", { number: number - 1 }), say("endIt")];
  const note = () => (endedHere = number);
  document.addEventListener("acted", note);
  act(JSON.parse(dataset.endsRound), questionOf(dataset) || doubt).finally(() => document.removeEventListener("acted", note));
}

// Sums add up in any order, so what other phones have done meanwhile is no reason to hold one back.
// Those for several players go together, so that they count as one blow.
const sendSums = (actions) => send((view) => (view.actor === null ? { refusal: say("endedSoNothingDone") } : { actions }));
const changes = (seats, { adjust }, sum) => seats.map((seat) => JSON.parse(adjust)[seat] + sum);
const payments = (seats, { pay }, payee, sum) => seats.map((seat) => pay.replace("{from}", colourOf(seat)).replace("{to}", payee) + sum);

function openKeypad(counter) {
  if (!picked.length) return toast(say("nobodyPicked"));
  const keypad = $("#keypad");
  typing = { seats: picked, names: picked.map(nameOf).join(", "), counter: { ...counter }, input: $("input", keypad), sending: false };
  keypad.onclose = () => keypad.open || (typing = null);
  const places = { names: typing.names, counter: counter.label };
  $("h2", keypad).textContent = picked.length > 1 ? say("counterOfEach", places) : say("counterOfOne", places);
  $("input", keypad).value = $("p", keypad).textContent = "";
  const others = counter.pay ? $$("#pad h2 [data-of]:not(.picked, [data-out])") : [];
  $(".payees", keypad).replaceChildren(
    ...others.map(({ dataset }) =>
      Object.assign(document.createElement("button"), { value: dataset.colour, textContent: say("pay", { name: nameOf(dataset.of) }) }),
    ),
  );
  keypad.showModal();
}

// `how` is "+", "-", or the colour of the player who is paid. A sum that is refused stays, to be put right.
async function enter(how) {
  const keypad = $("#keypad");
  const sum = wholeNumber($("input", keypad).value);
  if (!(sum > 0)) return ($("p", keypad).textContent = say("typeWholeNumber"));
  const entry = typing;
  if (entry.sending) return;
  entry.sending = true;
  const { seats, counter } = entry;
  const error = await sendSums("+-".includes(how) ? changes(seats, counter, how + sum) : payments(seats, counter, how, sum));
  entry.sending = false;
  if (error && !keypad.isConnected) toast(error);
  if (error) $("p", keypad).textContent = error;
  else keypad.close();
}

on("click", "[data-pick]", ({ dataset }) => pickByHand(dataset.pick));
on("click", "[data-several]", switchSeveral);
on("click", "[data-ends-round]", endRound);
on("change", "#mine", forgetPick);
document.addEventListener("acted", () => {
  for (const fold of $$("#endings [open]")) fold.open = false;
  forgetPick();
});
document.addEventListener("shown", refreshPad);
on("click", "[data-change]", async (button) => {
  if (!picked.length) return toast(say("nobodyPicked"));
  const error = await sendSums(changes(picked, button.closest("[data-counter]").dataset, button.dataset.change));
  if (error) toast(error);
});
on("click", "[data-keypad]", (button) => openKeypad(button.closest("[data-counter]").dataset));
on("click", "#keypad [data-digits]", ({ dataset: { digits } }) => {
  const input = $("#keypad input");
  input.value = (digits ? input.value + digits : input.value.slice(0, -1)).replace(/^0+/, "").slice(0, MOST_DIGITS);
});
on("submit", "#keypad form", (_, event) => {
  if (!event.submitter.value) return;
  event.preventDefault();
  enter(event.submitter.value);
});
refreshPad();
