// The TV's voice, which speaks the page's language. It keeps to what Chromium 61 understands.

import { number, say } from "./text.js";

const speech = window.speechSynthesis;
export const canSpeak = Boolean(speech);
export const stopSpeaking = () => speech.cancel();

// One of the language's own region if there is one. Of those, one that needs no internet, since the table may have none.
function voiceFor(language) {
  const tagOf = (voice) => voice.lang.toLowerCase().replace("_", "-"); // Android writes pt_BR
  const wanted = language.toLowerCase();
  const merit = (voice) => 4 * (tagOf(voice) === wanted) + 2 * voice.localService + voice.default;
  const fitting = speech.getVoices().filter((voice) => tagOf(voice).split("-")[0] === wanted.split("-")[0]);
  return fitting.sort((one, other) => merit(other) - merit(one))[0];
}

// Voices skip an arrow or name it, stumble over 1.500, and take $ for their own country's money.
function inWords(line) {
  const thousandsMark = number(1000000).charAt(1);
  return line
    .replace(new RegExp(`(\\d)[${thousandsMark}](?=\\d{3}(?!\\d))`, "g"), "$1")
    .replace(/\$(\d+)/g, (_, count) => say("dollars", { count }))
    .replace(/(^|[\s(])(?:−\s?|-)(\d+)/g, (_, before, amount) => before + say("minus", { amount }))
    .replace(/\+\s?(\d+)/g, (_, amount) => say("plus", { amount }))
    .replace(/(\S+) → (\S+)/g, (_, origin, destination) => say("arrow", { origin, destination }))
    .replace(/ · /g, ", ");
}

export function speak(lines) {
  if (lines.length && speech.pending) speech.cancel(); // it is better to skip than to fall behind the game
  for (const line of lines) {
    const utterance = new SpeechSynthesisUtterance(inWords(line));
    const voice = voiceFor(document.documentElement.lang);
    utterance.lang = voice ? voice.lang.replace("_", "-") : document.documentElement.lang;
    if (voice) utterance.voice = voice;
    speech.speak(utterance);
  }
}
