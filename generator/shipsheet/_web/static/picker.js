// The searchable list of what may be added. It stays open, so that a ship is fitted in one go.

import { byId, h, patch, price } from "./dom.js";
import { byName, byPurpose, mainList } from "./offer-search.js";
import { symbol } from "./pictures.js";
import { ask } from "./server.js";

const KEYS = "↑ ↓ to choose · Enter to add · Esc when done";
const dialog = byId("picker");
const search = byId("picker-search");

let open = null; // {session, list, offers, shown, chosen}
let asked = 0;

/** With a `title`, one is chosen for the control `list`, and the picker then closes. */
export async function openPicker(session, list, title) {
  open = { session, list, single: Boolean(title), offers: null, shown: [], chosen: 0 };
  search.value = "";
  search.placeholder = title ?? "Search";
  byId("picker-foot").textContent = KEYS;
  draw();
  dialog.style.setProperty("--gauges-end", `${byId("gauges").getBoundingClientRect().bottom}px`);
  dialog.showModal();
  open.loading = load().catch((fault) => { dialog.close(); throw fault; });
}

export function openMainPicker(session) {
  const list = session.view && mainList(session.view.form, document.activeElement.closest("#form [id^='at.']")?.id ?? "");
  if (list && !dialog.open) openPicker(session, list);
}

/** Prices depend on the ship, so they are asked for again after each addition. */
async function load() {
  const [mine, number] = [open, ++asked];
  await mine.session.settled();
  const { offers } = await ask("offers", { ...mine.session.work, path: mine.list.path });
  if (number !== asked) return;
  Object.assign(mine, { offers, asSearched: null });
  await searched(mine);
}

/** By name if any fit; then by their settings, as in "beam 5"; and only then by what they do. */
function found(offers) {
  const named = byName(search.value, offers);
  if (named.length) return named;
  return [...(open.asSearched?.search === search.value ? open.asSearched.offers : []), ...byPurpose(search.value, offers)];
}

/** Only Python knows an item's settings. One question is under way at a time, about the latest search. */
async function searchSettings(mine) {
  const isWanted = () => mine === open && mine.offers && mine.asSearched?.search !== search.value && !byName(search.value, mine.offers).length;
  while (mine.list.has_settings && isWanted()) {
    const { value } = search;
    const { offers } = await ask("offers", { ...mine.session.work, path: mine.list.path, search: value });
    mine.asSearched = { search: value, offers };
  }
  if (mine === open) draw();
}

const searched = (mine) => (mine.searching ??= searchSettings(mine).finally(() => (mine.searching = null)));

function draw() {
  const shown = (open.shown = found(open.offers ?? []));
  open.chosen = Math.max(0, Math.min(open.chosen, shown.length - 1));
  const nothing = open.offers ? "There is nothing like that here." : "Pricing…";
  patch(byId("picker-list"), !shown.length ? h("p.empty", null, nothing) : shown.map((offer, index) => [
    !search.value && offer.group && offer.group !== shown[index - 1]?.group && h("h3", { role: "presentation" }, offer.group),
    h("div.offer", { id: `offer-${index}`, role: "option", "aria-selected": String(index === open.chosen), onclick: () => add(index) },
      symbol(offer),
      h("span.words", null, h("b", null, offer.title), h("small", null, offer.hint), offer.problem && h("span.problem", null, offer.problem)),
      price(offer, offer.too_heavy)),
  ]));
  search.setAttribute("aria-activedescendant", `offer-${open.chosen}`);
}

async function add(index) {
  const mine = open;
  const offer = mine.shown[index];
  if (!offer) return;
  mine.chosen = index;
  search.select();
  if (mine.single) return choose(mine, offer);
  const { text } = mine.session;
  await mine.session.edit({ action: "add", path: mine.list.path, value: offer.entry });
  byId("picker-foot").textContent = `${mine.session.text === text ? "Could not add" : "Added"} ${offer.title}. ${KEYS}`;
  mine.added = true;
  if (dialog.open) await load();
}

async function choose({ session, list: { path } }, { source, pick }) {
  const set = (at, value) => ({ action: "set", path: at, value });
  const picks = path.at(-1) !== "fleet" && (path.at(-1) !== "based_on" || session.view.kind === "ship");
  dialog.close();
  await session.edit(set(path, source), ...(picks ? [set([...path.slice(0, -1), "pick"], pick)] : []));
}

search.oninput = () => {
  open.chosen = 0;
  draw();
  searched(open);
  byId("picker-list").scrollTop = 0;
};

dialog.onkeydown = async (event) => {
  const by = { ArrowDown: 1, ArrowUp: -1, PageDown: 8, PageUp: -8 }[event.key];
  if ((event.ctrlKey || event.metaKey) && ["z", "y"].includes(event.key.toLowerCase())) {
    event.stopPropagation(); // it is for the search box, and not for the ship behind
  } else if (by) {
    event.preventDefault();
    open.chosen += by;
    draw();
    byId(`offer-${open.chosen}`)?.scrollIntoView({ block: "nearest" });
  } else if (event.key === "Enter" && event.target === search) {
    event.preventDefault();
    if (!open.offers) await open.loading;
    await open.searching;
    add(open.chosen);
  }
};

dialog.onclick = (event) => event.target === dialog && dialog.close();
dialog.onclose = () => open.added && byId(open.list.id)?.querySelector(":scope > .add").scrollIntoView({ block: "nearest" });
byId("picker-done").onclick = () => dialog.close();
