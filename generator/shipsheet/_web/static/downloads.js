// Choosing what to download, and how.

import { bullets, labelled, meanwhile, question, tell, toast } from "./dialogs.js";
import { h, offerFile, patch } from "./dom.js";
import { ask, send } from "./server.js";
import { prefer, preferences } from "./storage.js";

const LABELS = {
  format: "Format", paper: "Paper", theme: "Theme", unit: "Distances in", scale: "Inches or cm to the mu", size: "Size",
  card_size: "Card size", css: "Style sheet", against: "Against", side: "For",
};
const FLAGS = {
  large_print: "Large print", compact: "No tables or order logs", one_per_page: "A page for each ship",
  rulings: "Add a page of rulings", single_markers: "A marker for each missile",
};
const OWN_PAPER = "Another size…";
const ITSELF = { id: "file", title: "The file itself", about: "Its text as it stands, to keep or to send", formats: [], choices: [] };

export async function download(session) {
  const menu = await session.settled().then(() => ask("download-menu", session.work)).catch(() => ({ products: [] }));
  const products = [...menu.products, ITSELF];
  const chosen = { ...preferences.download, paper: preferences.paper, unit: preferences.unit, without: [] };
  let product = products[0];
  const panel = h("div.settings");
  const draw = () => patch(panel, choicesOf(product, menu.options, chosen, draw));
  draw();
  const illegal = session.view?.findings.some((finding) => finding.severity === "error");
  const answer = await question("Download", [
    illegal && h("p.warning", null, menu.products.length ? "There are errors, so the sheets will be marked as not legal." : "Nothing can be printed until the errors are mended."),
    session.waiting.length > 0 && h("p.warning", null, "The changes that are waiting are not in the file's text yet. They will be listed at its end."),
    h("div.download", null,
      h("div.choices", { role: "radiogroup", "aria-label": "What" }, products.map((each) =>
        h("label.option", null,
          h("input", { type: "radio", name: "product", checked: each === product, onchange: () => { product = each; draw(); } }),
          h("b", null, each.title), h("small", null, each.about)))),
      panel),
  ], { yes: "Download" }, { wide: true });
  if (!answer) return;
  if (product === ITSELF) {
    const name = session.file?.split("/").at(-1) ?? `${session.view?.title || "ship"}.yaml`;
    return offerFile(name, new Blob([(session.text + waitingAsComments(session)).replaceAll("\n", session.ending)], { type: "application/yaml" }));
  }
  const asked = Object.fromEntries(["format", ...product.choices].map((name) => [name, valueOf(name, product, menu.options, chosen)]));
  await fetchFile("download", { ...session.work, ...asked, without: chosen.without.join(" "), what: product.id }, product.title);
  const { paper, unit, theme, scale, large_print } = chosen;
  prefer({ ...("paper" in asked && { paper }), unit, download: { theme, scale, large_print } });
  await session.refresh();
}

const waitingAsComments = ({ waiting }) => waiting.flat()
  .map(({ action, path, value }) => `\n# Still to do: ${action === "type" ? "set" : action} ${path.map((step) => (Number.isInteger(step) ? step + 1 : step)).join(" ")} ${JSON.stringify(value) ?? ""}`)
  .join("");

export async function fetchFile(route, body, title) {
  const response = await meanwhile(`Making the ${title.toLowerCase()}…`, send(route, body));
  const [name, notes] = ["File-Name", "File-Notes"].map((header) => decodeURIComponent(response.headers.get(header)));
  offerFile(name, await response.blob());
  if (notes.includes("\n")) tell(`About ${name}`, bullets(notes.split("\n")));
  else if (notes) toast(notes, { kind: "note" });
}

const optionsOf = (name, product, options) =>
  name === "format" ? product.formats.map((format) => [format, format.toUpperCase()]) : options[name];

/** What was chosen, if this product can have that. */
function valueOf(name, product, options, chosen) {
  const offered = optionsOf(name, product, options);
  if (!offered || name === "paper" || offered.some(([value]) => value === chosen[name])) return chosen[name];
  return offered[0]?.[0];
}

function choicesOf(product, options, chosen, redraw) {
  const set = (name, value) => { chosen[name] = value; redraw(); };
  const box = (name, placeholder) => h("input", { type: "text", value: chosen[name] ?? "", placeholder, oninput: (event) => (chosen[name] = event.target.value) });
  const tick = (label, checked, onchange) => h("label.tick", null, h("input", { type: "checkbox", checked, onchange }), label);
  function field(name) {
    if (name === "scale") return chosen.unit !== "mu" && labelled(LABELS.scale, box(name, chosen.unit === "cm" ? "2.54" : "1"));
    const offered = optionsOf(name, product, options);
    const isOwn = name === "paper" && !offered.some(([value]) => value === chosen.paper);
    const all = name === "paper" ? [...offered, ["210x148mm", OWN_PAPER]] : offered;
    const value = isOwn ? all.at(-1)[0] : valueOf(name, product, options, chosen);
    return all.length > 1 && [
      labelled(LABELS[name], h("select", { value, "aria-label": LABELS[name], onchange: (event) => set(name, event.target.value) },
        all.map(([each, words]) => h("option", { value: each }, words)))),
      isOwn && labelled("Width and height", box(name, "4x6in")),
    ];
  }
  if (chosen.unit === "mu") chosen.scale = "";
  const toggled = (part) => (chosen.without.includes(part) ? chosen.without.filter((each) => each !== part) : [...chosen.without, part]);
  return [
    h("div.fields", null, ["format", ...product.choices].filter((name) => name in LABELS).map(field)),
    product.choices.filter((name) => name in FLAGS).map((name) => tick(FLAGS[name], Boolean(chosen[name]), (event) => set(name, event.target.checked))),
    product.choices.includes("without") && [h("h3", null, "Parts"), h("div.parts", null,
      options.without.map(([part, words]) => tick(words, !chosen.without.includes(part), () => set("without", toggled(part)))))],
  ];
}
