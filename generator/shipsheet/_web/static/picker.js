// The searchable list of what may be added. It stays open, so that a ship is fitted in one go.

import { byId, h, matches, patch, price, symbol } from "./dom.js";
import { ask } from "./server.js";

const KEYS = "↑ ↓ to choose · Enter to add · Esc when done";
const dialog = byId("picker");
const search = byId("picker-search");

let open = null; // {session, list, offers, shown, chosen}
let asked = 0;

export async function openPicker(session, list) {
  open = { session, list, offers: null, shown: [], chosen: 0 };
  search.value = "";
  search.placeholder = `Search ${list.label.toLowerCase()}`;
  byId("picker-foot").textContent = KEYS;
  draw();
  dialog.showModal();
  open.loading = load();
}

/** Prices depend on the ship, so they are asked for again after each addition. */
async function load() {
  const [mine, number] = [open, ++asked];
  await mine.session.settled();
  const { offers } = await ask("offers", { ...mine.session.work, path: mine.list.path });
  if (number !== asked) return;
  mine.offers = offers;
  draw();
}

/** By name if any fit; only then by what they do. */
function found(offers) {
  const named = offers.filter((offer) => matches(search.value, `${offer.title} ${offer.words ?? ""}`));
  const rank = (offer) => (offer.title.toLowerCase().startsWith(search.value.trim().toLowerCase()) ? 0 : 1);
  if (named.length) return named.toSorted((a, b) => rank(a) - rank(b));
  return offers.filter((offer) => matches(search.value, `${offer.title} ${offer.group} ${offer.hint ?? ""}`));
}

function draw() {
  const shown = (open.shown = found(open.offers ?? []));
  const left = open.session.view.gauges.find((gauge) => gauge.of === "mass")?.left ?? Infinity;
  open.chosen = Math.max(0, Math.min(open.chosen, shown.length - 1));
  const nothing = open.offers ? "These rules have nothing like that." : "Pricing…";
  patch(byId("picker-list"), !shown.length ? h("p.empty", null, nothing) : shown.map((offer, index) => [
    !search.value && offer.group && offer.group !== shown[index - 1]?.group && h("h3", { role: "presentation" }, offer.group),
    h("div.offer", { id: `offer-${index}`, role: "option", "aria-selected": String(index === open.chosen), onclick: () => add(index) },
      symbol(offer),
      h("span.words", null, h("b", null, offer.title), h("small", null, offer.hint)),
      price(offer, Number(offer.mass) > Math.max(0, left))),
  ]));
  search.setAttribute("aria-activedescendant", `offer-${open.chosen}`);
}

async function add(index) {
  const mine = open;
  const offer = mine.shown[index];
  if (!offer) return;
  mine.chosen = index;
  search.select();
  await mine.session.edit({ action: "add", path: mine.list.path, value: offer.entry });
  byId("picker-foot").textContent = `Added ${offer.title}. ${KEYS}`;
  mine.added = true;
  if (dialog.open) await load();
}

search.oninput = () => {
  open.chosen = 0;
  draw();
  byId("picker-list").scrollTop = 0;
};

dialog.onkeydown = async (event) => {
  const by = { ArrowDown: 1, ArrowUp: -1, PageDown: 8, PageUp: -8 }[event.key];
  if (by) {
    event.preventDefault();
    open.chosen += by;
    draw();
    byId(`offer-${open.chosen}`)?.scrollIntoView({ block: "nearest" });
  } else if (event.key === "Enter" && event.target === search) {
    event.preventDefault();
    if (!open.offers) await open.loading;
    add(open.chosen);
  }
};

dialog.onclick = (event) => event.target === dialog && dialog.close();
dialog.onclose = () => open.added && byId(open.list.id)?.querySelector(":scope > .add").scrollIntoView({ block: "nearest" });
byId("picker-done").onclick = () => dialog.close();
