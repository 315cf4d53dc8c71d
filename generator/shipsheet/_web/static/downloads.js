// Choosing what to download, and how. The fields come from Python's table of options.

import { bullets, labelled, meanwhile, question, tell, toast } from "./dialogs.js";
import { h, offerFile, patch } from "./dom.js";
import { ask, Refusal, send } from "./server.js";
import { prefer, preferences } from "./storage.js";
import { unsavedElsewhere, unsavedInWords } from "./unsaved-elsewhere.js";

const OWN_PAPER = ["210x148mm", "Another size…"];
const ITSELF = { id: "file", title: "The file itself", about: "Its text as it stands, to keep or to send", fields: [] };
const TESTS = {
  is: (value, values) => values.includes(value),
  lacks: (value, values) => !values.some((each) => value.includes(each)),
  "is given": (value) => Boolean(value),
};

export async function download(session) {
  const menu = await session.settled().then(() => ask("download-menu", session.work)).catch(() => ({ products: [] }));
  const products = [...menu.products, ITSELF];
  const { paper, unit, scale = preferences.download?.scale } = preferences;
  return choose(session, products, products[0], { ...preferences.download, paper, unit, scale });
}

/** If the download is refused, it asks again with the same choices, and says why. */
async function choose(session, products, product, chosen, refusal) {
  const panel = h("div.settings");
  const draw = () => patch(panel, controlsOf(product, chosen, draw));
  draw();
  const illegal = session.view?.findings.some((finding) => finding.severity === "error" && finding.document == null);
  const unsaved = await unsavedElsewhere(session);
  const answer = await question("Download", [
    refusal && h("p.error", { role: "alert" }, refusal.message),
    illegal && h("p.warning", null, products.length > 1 ? "There are errors, so the sheets will be marked as not legal." : "Nothing can be printed until the errors are mended."),
    unsaved.map((file) => h("p.warning", null, unsavedInWords(file))),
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
  const asked = Object.fromEntries(shownFields(product, chosen).map((field) => [field.name, valueOf(field, chosen)]));
  const { file, text, document } = session.work;
  try {
    await fetchFile("download", { file, text, document, ...asked, what: product.id }, product.title);
  } catch (fault) {
    if (!(fault instanceof Refusal)) throw fault;
    return choose(session, products, product, chosen, fault);
  }
  const { theme, large_print } = chosen;
  if ("paper" in asked) prefer({ paper: asked.paper || preferences.paper });
  if ("unit" in asked) prefer({ unit: asked.unit, scale: asked.scale || undefined });
  prefer({ download: { theme, large_print } });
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

const isOffered = (field, value) => field.choices.some(([each]) => each === value);

/** What was chosen, if this field can have that. Paper may be of any size. */
function valueOf(field, chosen) {
  const value = chosen[field.name];
  if (field.kind === "flag") return Boolean(value);
  if (field.kind === "words") return value ?? field.ticked;
  if (!field.choices.length || field.name === "paper") return value ?? "";
  return isOffered(field, value) ? value : field.choices[0][0];
}

/** The fields that make sense beside what is chosen in the others. */
function shownFields({ fields }, chosen) {
  const values = Object.fromEntries(fields.map((field) => [field.name, valueOf(field, chosen)]));
  const holds = (when) => TESTS[when.test](values[when.option], when.values);
  return fields.filter((field) => !field.hidden.some((tests) => tests.every(holds)));
}

function controlsOf(product, chosen, redraw) {
  const set = (name, value) => { chosen[name] = value; redraw(); };
  const box = (name, placeholder) => h("input", { type: "text", value: chosen[name] ?? "", placeholder, oninput: (event) => (chosen[name] = event.target.value) });
  const tick = (label, checked, onchange) => h("label.tick", null, h("input", { type: "checkbox", checked, onchange }), label);
  const menu = ({ name, label }, choices, value) =>
    labelled(label, h("select", { value, "aria-label": label, onchange: (event) => set(name, event.target.value) },
      choices.map(([each, words]) => h("option", { value: each }, words))));

  function control(field) {
    const value = valueOf(field, chosen);
    if (field.name === "paper") {
      const isOwn = !isOffered(field, value);
      return [menu(field, [...field.choices, OWN_PAPER], isOwn ? OWN_PAPER[0] : value), isOwn && labelled("Width and height", box("paper", "4x6in"))];
    }
    if (field.name === "scale") return labelled(field.label, box("scale", chosen.unit === "cm" ? "2.54" : "1"));
    if (!field.choices.length) return labelled(field.label, box(field.name));
    return field.choices.length > 1 && menu(field, field.choices, value);
  }

  function ticks(field) {
    const ticked = valueOf(field, chosen);
    const toggled = (word) => (ticked.includes(word) ? ticked.filter((each) => each !== word) : [...ticked, word]);
    return [h("h3", null, field.label), h("div.parts", null,
      field.choices.map(([word, words]) => tick(words, ticked.includes(word), () => set(field.name, toggled(word)))))];
  }

  const fields = shownFields(product, chosen);
  const flags = fields.filter((field) => field.kind === "flag");
  const lists = fields.filter((field) => field.kind === "words");
  const others = fields.filter((field) => !flags.includes(field) && !lists.includes(field));
  return [
    h("div.fields", null, others.map(control)),
    flags.map((field) => tick(field.label, valueOf(field, chosen), (event) => set(field.name, event.target.checked))),
    lists.map(ticks),
  ];
}
