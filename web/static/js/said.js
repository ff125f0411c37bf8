// Each section of Settings answers in its own ".said", where the answer stays until the next one.

import { $ } from "./api.js";
import { say } from "./text.js";

export const saidBy = (element) => $(".said", element.closest("[data-device], .card"));
export const make = (tag, properties) => Object.assign(document.createElement(tag), properties);

export function tell(place, lines, kind = "") {
  place.replaceChildren(...[lines].flat().map((line) => make("p", { textContent: line, className: kind })));
  place.scrollIntoView({ block: "nearest" });
}

// The answer, or nothing once `place` says why not. "That name is taken" counts as an answer.
// Unlike fetch, this kind of request tells how far an upload is.
export function send(place, path, body, method = "POST") {
  return new Promise((resolve) => {
    const request = new XMLHttpRequest();
    const isFile = body instanceof Blob;
    request.open(method, path);
    request.responseType = "json";
    request.setRequestHeader("Content-Type", isFile ? "application/octet-stream" : "application/json");
    if (isFile) {
      request.upload.onprogress = ({ loaded, total }) =>
        tell(place, loaded < total ? say("sending", { percent: Math.floor((100 * loaded) / total) }) : say("checking"));
    }
    request.onloadend = () => {
      const ok = (request.status >= 200 && request.status < 300) || request.response?.taken;
      if (!ok) tell(place, request.response?.error ?? say("unanswered"), "refused");
      resolve(ok ? request.response : undefined);
    };
    request.send(isFile ? body : body && JSON.stringify(body));
  });
}
