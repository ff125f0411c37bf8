// Keeps in touch with the table: by a stream while there is one, and by polling while there is not.
// Only the visible tab streams. A browser's tabs share six connections to the table, and a stream holds one for good.

import { $, $$, get } from "./basics.js";

const SILENCE_MS = 25000; // the table sends a heartbeat every ten seconds
const FULL_MS = 30000; // how long to poll when the table has no stream to spare
const HIDDEN_POLL_MS = 2500;

// A page that must not be reloaded marks its own words with data-worded, and they follow the language of its live part.
async function reword() {
  const root = document.documentElement;
  if (!$("[data-worded]") || $("#live").lang === root.lang) return;
  const response = await get(location.href);
  if (!response) return;
  const fresh = new DOMParser().parseFromString(await response.text(), "text/html");
  for (const element of $$("[data-worded]")) element.textContent = fresh.getElementById(element.id).textContent;
  for (const old of $$(".sentences")) old.remove();
  document.body.append(...$$(".sentences", fresh));
  root.lang = fresh.documentElement.lang;
}

// `tag` names what the page shows already. A hidden page polls, and only if `needed()`.
export function follow(path, tag, show, needed) {
  let stream, heard, polling;
  let retryAt = 0;
  let polledAt = 0;

  function connect() {
    if (document.hidden) return;
    heard = Date.now();
    retryAt = heard + FULL_MS;
    stream = new EventSource(`${path}/events?seen=${tag}`);
    stream.onopen = () => (retryAt = 0);
    stream.onerror = hangUp;
    stream.onmessage = ({ data }) => {
      heard = Date.now();
      if (data === "null") return;
      tag = "";
      show(JSON.parse(data));
      reword();
    };
  }

  function hangUp() {
    if (stream) stream.close();
    stream = null;
  }

  async function poll() {
    if (stream || polling) return;
    if (document.hidden && (!needed() || Date.now() - polledAt < HIDDEN_POLL_MS)) return;
    polling = true;
    polledAt = Date.now();
    const response = await get(path, { "If-None-Match": `"${tag}"` });
    const html = response && response.status === 200 && (await response.json().catch(() => null));
    polling = false;
    $("#offline").hidden = Boolean(response);
    if (html) {
      tag = response.headers.get("ETag").slice(1, -1);
      show(html);
      reword();
    }
    if (!response) retryAt = 0;
    else if (Date.now() >= retryAt) connect();
  }

  // A phone that has slept may hold a stream that is dead without saying so.
  function startAgain() {
    hangUp();
    poll();
  }

  setInterval(() => (stream && Date.now() - heard > SILENCE_MS ? startAgain() : poll()), 1000);
  document.addEventListener("posted", poll);
  document.addEventListener("visibilitychange", startAgain);
  for (const type of ["online", "offline"]) addEventListener(type, startAgain);
  addEventListener("pagehide", hangUp);
  connect();
}
