// The TV. Its scripts keep to what Chromium 61 understands: no `?.` or `??`, for one. Older ones get old-tv.js.

import { $, $$, on, remembered } from "./basics.js";
import { fitWords } from "./fit.js";
import { follow } from "./live.js";
import { morph } from "./morph.js";
import { animateFrom, noteHowThingsStand } from "./motion.js";
import { cover, isRevealing, reveal, stopRevealing } from "./reveal.js";
import { playCue, switchSound } from "./sound.js";
import { say } from "./text.js";
import { canSpeak, speak, stopSpeaking } from "./voice.js";

const STILL_MS = 6000;
const MOST_SPOKEN = 4;
const isOn = (id) => $(id).getAttribute("aria-pressed") === "true";
// An iPhone has neither of these.
const fillScreen = document.documentElement.requestFullscreen || document.documentElement.webkitRequestFullscreen;
let stillness, clicked, video;

function show(html) {
  const before = noteHowThingsStand();
  const told = new Set($$("#log li"));
  const { game } = $("#live").dataset;
  const wasOver = Boolean($(".result"));
  morph($("#game"), html);
  if ($("#live").dataset.game !== game || !$(".result")) stopRevealing();
  else if (!wasOver) reveal(sayAloud, announceResult);
  cover();
  fitWords();
  if (isRevealing()) return; // the fanfare and the log would give the winner away
  playCue($("#live").dataset.cue);
  if ($("#live").dataset.game !== game) return;
  animateFrom(before);
  if (isOn("#voice")) speak(newLines(told));
}

function sayAloud(line) {
  if (isOn("#voice")) speak([line]);
}

function announceResult() {
  fitWords();
  playCue($("#live").dataset.cue);
  sayAloud($("#prompt").textContent);
}

// The log has its newest line first. What comes into view at its far end, after an undo, is no news.
function newLines(told) {
  const lines = $$("#log li");
  const old = lines.findIndex((line) => told.has(line));
  return lines.slice(0, old < 0 ? lines.length : old).slice(0, MOST_SPOKEN).reverse().map((line) => line.textContent);
}

function setSwitch(id, pressed) {
  $(id).setAttribute("aria-pressed", pressed);
  remembered[`tv${id}`] = pressed ? "on" : "off";
  if (id === "#sound") switchSound(pressed, $("#live").dataset.cue);
  else if (pressed) speak([say("reading")]);
  else stopSpeaking();
}

// Browsers offer the wake lock only over HTTPS or on the same machine. Most also stay awake while a video plays.
function stayAwake() {
  if (document.hidden) return;
  if (navigator.wakeLock) return navigator.wakeLock.request("screen").catch(() => null);
  const canvas = Object.assign(document.createElement("canvas"), { width: 2, height: 2 });
  if (!video && canvas.captureStream) {
    video = Object.assign(document.createElement("video"), { muted: true, playsInline: true, srcObject: canvas.captureStream() });
    document.body.appendChild(video);
    setInterval(() => canvas.getContext("2d").fillRect(0, 0, 2, 2), 1000);
  }
  if (video) video.play().catch(() => null);
}

function showSwitches() {
  document.body.classList.remove("still");
  clearTimeout(stillness);
  stillness = setTimeout(() => document.body.classList.add("still"), clicked ? STILL_MS : 5 * STILL_MS);
}

// A page may make no sound until it has been clicked, so the first click anywhere turns on what was on last time.
document.addEventListener("click", ({ target }) => {
  if (target.matches("#sound, #voice")) setSwitch(`#${target.id}`, !isOn(`#${target.id}`));
  if (!clicked && target.id !== "sound") setSwitch("#sound", remembered["tv#sound"] !== "off");
  if (!clicked && target.id !== "voice" && canSpeak && remembered["tv#voice"] === "on") setSwitch("#voice", true);
  clicked = true;
  stayAwake();
  showSwitches();
});
on("click", "#fill", () => {
  if (document.fullscreenElement) document.exitFullscreen();
  else if (document.webkitFullscreenElement) document.webkitExitFullscreen();
  else fillScreen.call(document.documentElement);
});
for (const type of ["mousemove", "keydown"]) addEventListener(type, showSwitches);
document.addEventListener("visibilitychange", stayAwake);

$("#switches").hidden = false;
$("#voice").hidden = !canSpeak;
$("#fill").hidden = !fillScreen;
$("#sound").focus(); // so that a remote control's OK is the click
fitWords();
addEventListener("resize", fitWords);
showSwitches();
stayAwake();
follow("/tv/live", $("#game").dataset.tag, show, () => true);
$("#game").dataset.followed = "";
