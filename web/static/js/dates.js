// Only the browser knows the reader's time zone.

// In the page's language. Where the phone has that language too, its region decides: 31 Dec or Dec 31.
export function dateAndTime(seconds) {
  const { lang } = document.documentElement;
  const locale = navigator.languages.find((own) => own.split("-")[0] === lang.split("-")[0]) ?? lang;
  return new Date(seconds * 1000).toLocaleString(locale, { dateStyle: "medium", timeStyle: "short" });
}

for (const time of document.querySelectorAll("time[data-seconds]")) time.textContent = dateAndTime(time.dataset.seconds);
