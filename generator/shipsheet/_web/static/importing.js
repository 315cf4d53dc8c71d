// Other programs' files, dropped on the page or chosen.

import { question, toast } from "./dialogs.js";
import { byId, h } from "./dom.js";
import { openText } from "./places.js";
import { ask, Refusal, settings } from "./server.js";

export function acceptDrops() {
  const hasFiles = (event) => event.dataTransfer?.types.includes("Files");
  addEventListener("dragover", (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    byId("drop").hidden = false;
  });
  byId("drop").addEventListener("dragleave", () => (byId("drop").hidden = true));
  addEventListener("drop", (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    byId("drop").hidden = true;
    importFiles([...event.dataTransfer.files]);
  });
}

export function chooseFiles() {
  const onchange = (event) => importFiles([...event.target.files]);
  h("input", { type: "file", multiple: true, accept: settings.suffixes.join(), onchange }).click();
}

async function importFiles(files) {
  if (files.reduce((sum, file) => sum + file.size, 0) > settings.file_bytes) {
    throw new Refusal(`That is too much to import at once; the limit is ${settings.file_size}.`);
  }
  await importFrom({ files: await Promise.all(files.map(encoded)) });
}

function encoded(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve({ name: file.name, data: reader.result.split(",")[1] ?? "" });
    reader.onerror = () => reject(new Refusal(`${file.name} cannot be read.`));
    reader.readAsDataURL(file);
  });
}

/** One ship opens, unsaved. Of several, those that are ticked are saved in the folder. */
export async function importFrom(source) {
  const done = toast("Importing…", "", 120);
  const { ships, notes } = await ask("import", source).finally(done);
  if (ships.length <= 1) {
    for (const note of notes) toast(note, "", 12);
    return ships.length && openText(ships[0].text);
  }
  const chosen = await choose(ships, notes);
  for (const ship of chosen) await ask("save", ship);
  if (chosen.length) toast(`Saved ${chosen.length} of ${ships.length} ships in the folder.`);
  dispatchEvent(new Event("fileschange"));
}

async function choose(ships, notes) {
  const boxes = ships.map(() => h("input", { type: "checkbox", checked: true }));
  const onchange = (event) => boxes.forEach((box) => (box.checked = event.target.checked));
  const body = [
    h("label.tick", null, h("input", { type: "checkbox", checked: true, onchange }), h("b", null, "All")),
    h("div.choices", null,
      ships.map((ship, index) =>
        h("label.tick", null, boxes[index], ship.title, h("small", null, ship.points && `${ship.points} pts`))),
      notes.map((note) => h("p.warning", null, note))),
  ];
  const answer = await question(`Import ${ships.length} ships`, body, { yes: "Import" });
  return answer ? ships.filter((_, index) => boxes[index].checked) : [];
}
