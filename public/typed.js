// Keeps what is typed in any form across Back, a reload, a change of language and a login. The values
// live in the page's history entry, so they enter no address and go when the tab's history does.

const FIELDS = "input:not([type=password], [type=file], [type=hidden], [readonly]), textarea, select";
/** Browsers limit how often a page may rewrite its history entry. */
const PAUSE_MS = 400;
/** In the tab's storage, from the click on a language until its page has loaded. */
const HANDOVER = "typed";
/** A login may go through a mailed link, which opens another tab. So its values are in the site's storage. */
const LOGIN_MS = 2 * 3_600_000;

const property = (field) => (field.type === "checkbox" || field.type === "radio" ? "checked" : "value");
/** A search has its values in the address, and the dashboard's dialogs start afresh. */
const isKept = (field) => field.form?.method === "post" && !field.closest("dialog");
const place = () => location.pathname + location.search;

/** A dialog is told from others by its heading, so that a reply comes back to the same question. */
function keyOf(field) {
  const form = field.closest("dialog")?.querySelector("h2")?.textContent ?? field.form?.getAttribute("action");
  const name = field.id || field.name || field.labels[0]?.textContent;
  return [form, name, property(field) === "checked" && field.value].join("\n");
}

/** The storage may be full or forbidden. The page then works as it would without this. */
function attempt(action) {
  try {
    return action();
  } catch {
    return undefined;
  }
}

/** What was typed on this page before a login. */
function takeAfterLogin() {
  const { path, typed, until } = JSON.parse(localStorage.getItem(HANDOVER));
  const [isHere, isOver] = [path === location.pathname, Date.now() > until];
  if (isHere || isOver) localStorage.removeItem(HANDOVER);
  return isHere && !isOver ? typed : undefined;
}

/** `wasSent` says that the page is the answer to a plain form, and came with its values. */
export function keepTyped(wasSent) {
  const handedOver = attempt(() => JSON.parse(sessionStorage.getItem(HANDOVER)));
  attempt(() => sessionStorage.removeItem(HANDOVER));
  let [kept, keptAt] = [new Map(handedOver ?? attempt(takeAfterLogin) ?? history.state?.typed), place()];
  let [filled, isFilling, timer] = [new WeakSet(), true];
  const touched = new WeakSet();
  const fields = () => [...document.querySelectorAll(FIELDS)];
  const note = (field) => kept.set(keyOf(field), field[property(field)]);

  /** The router changes the page without loading one. */
  function follow() {
    if (keptAt !== place()) [kept, keptAt, filled] = [new Map(history.state?.typed), place(), new WeakSet()];
  }

  function save() {
    timer = clearTimeout(timer);
    follow();
    if (kept.size || history.state?.typed) attempt(() => history.replaceState({ typed: [...kept] }, ""));
  }

  /** If a login is to lead back to this page. */
  function keepForLogin(next) {
    follow();
    const [path, typed] = [location.pathname, [...kept].filter(([key]) => !key.startsWith("/api/login"))];
    if (next?.split("?")[0] !== path || !typed.length) return;
    attempt(() => localStorage.setItem(HANDOVER, JSON.stringify({ path, typed, until: Date.now() + LOGIN_MS })));
  }

  /** The page fills in fields too, such as the currency of a product that it knows. */
  function noteForm(form) {
    for (const field of fields().filter((it) => it.form === form && it.name)) {
      if (kept.has(keyOf(field)) && !filled.has(field)) continue;
      note(field);
      filled.add(field);
    }
  }

  function fillIn() {
    follow();
    if (!kept.size || !isFilling) return;
    for (const field of fields()) {
      const key = keyOf(field);
      if (!kept.has(key) || filled.has(field)) continue;
      filled.add(field);
      const value = kept.get(key);
      if (!isKept(field) && kept.delete(key)) save();
      if (field[property(field)] === value) continue;
      field[property(field)] = value;
      field.closest("details")?.setAttribute("open", "");
      for (const type of ["input", "change"]) field.dispatchEvent(new Event(type, { bubbles: true }));
    }
  }

  addEventListener("input", ({ target }) => {
    if (!target.matches(FIELDS)) return;
    touched.add(target);
    if (!isKept(target)) return;
    follow();
    if (target.name) note(target);
    filled.add(target);
    setTimeout(noteForm, 0, target.form);
    if (target.type === "radio" && target.checked) fields().filter(({ name }) => name === target.name).forEach(note);
    timer ??= setTimeout(save, PAUSE_MS);
  }, true);
  addEventListener("click", (click) => {
    if (timer) save();
    keepForLogin(new URLSearchParams(click.target.closest?.("a")?.search).get("next"));
    const opensHere = !(click.ctrlKey || click.metaKey || click.shiftKey);
    if (!opensHere || !click.target.closest?.("a[hreflang]")) return;
    follow();
    if (kept.size) attempt(() => sessionStorage.setItem(HANDOVER, JSON.stringify([...kept])));
  }, true);
  addEventListener("submit", ({ target }) => {
    keepForLogin(target.elements.next?.value);
    // What the page shows in answer is newer than what was typed.
    isFilling = false;
    save();
  }, true);
  addEventListener("beforeunload", () => void (timer && save()));
  addEventListener("popstate", () => {
    // A jump within the page makes an entry that has no values yet.
    [isFilling, filled] = [true, new WeakSet()];
    save();
  });

  if (wasSent) fields().filter(isKept).forEach(note);
  save();
  return {
    /** Once the page is hydrated. Fields that are shown later are filled in then. */
    restore() {
      new MutationObserver(() => kept.size && setTimeout(fillIn)).observe(document.body, { childList: true, subtree: true });
      setTimeout(fillIn);
    },
    /** Before a reload that the visitor did not ask for: also what is typed in a dialog. */
    keepAll() {
      follow();
      fields().filter((field) => field.form && touched.has(field)).forEach(note);
      save();
    },
  };
}
