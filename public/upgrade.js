// Reloads a tab whose bundle the server no longer has, and keeps what was typed in it.

/** Between two reloads, since the visitor may have chosen to stay. */
const PAUSE_MS = 30_000;
const FIELDS = "input:not([type=password], [type=file], [type=hidden]), textarea, select";

const isTicked = (field) => field.type === "checkbox" || field.type === "radio";

/** A dialog is told from others by its heading, so that a reply comes back to the same question. */
function keyOf(field) {
  const question = field.closest("dialog")?.querySelector("h2")?.textContent;
  const name = field.id || field.name || field.labels[0]?.textContent;
  return [location.pathname, question, name, isTicked(field) && field.value].join("\n");
}

/** Returns the function that fills the fields in again, to be called once the page is hydrated. */
export function reloadAfterUpgrade(bundle) {
  // The history entry carries the values, so they are stored nowhere and enter no address.
  const kept = new Map(history.state?.typed);
  if (kept.size) history.replaceState(null, "");

  const touched = new WeakSet();
  addEventListener("input", (event) => touched.add(event.target), true);
  let reloadedAt = -Infinity;
  function reload() {
    if (performance.now() < reloadedAt + PAUSE_MS) return;
    reloadedAt = performance.now();
    // The answer to a plain form came with what was typed before.
    const wasSent = "page" in document.documentElement.dataset;
    const fields = [...document.querySelectorAll(FIELDS)].filter(
      (field) => field.form && (wasSent || touched.has(field)),
    );
    const typed = fields.map((field) => [keyOf(field), isTicked(field) ? field.checked : field.value]);
    history.replaceState({ typed }, "");
    location.reload();
  }

  const send = fetch;
  window.fetch = async (request, options) => {
    // Only the bundle's calls of server functions come as a `Request`.
    if (request instanceof Request) request.headers.set("x-bundle", bundle);
    const answer = await send(request, options);
    if (answer.headers.get("x-bundle") === "outdated") reload();
    return answer;
  };

  // Some fields are shown later, such as those of a dialog that is opened again.
  const observer = new MutationObserver(() => setTimeout(fillIn));
  function fillIn() {
    for (const field of document.querySelectorAll(FIELDS)) {
      const key = keyOf(field);
      if (!kept.has(key)) continue;
      field[isTicked(field) ? "checked" : "value"] = kept.get(key);
      kept.delete(key);
      for (const type of ["input", "change"]) field.dispatchEvent(new Event(type, { bubbles: true }));
    }
    if (!kept.size) observer.disconnect();
  }
  return () => {
    if (!kept.size) return;
    observer.observe(document.body, { childList: true, subtree: true });
    setTimeout(fillIn);
  };
}
