// Files that are dropped on the page, or chosen: our own, other programs', and pictures.

import { bullets, meanwhile, option, question, tell, toast } from "./dialogs.js";
import { byId, h, plural } from "./dom.js";
import { shownSession } from "./editor.js";
import { change } from "./files.js";
import { importFrom } from "./importing.js";
import { addressOf } from "./places.js";
import { onSite, Refusal, settings } from "./server.js";
import { chooseFiles, encoded, isPhoto, isPicture, plainPicture, savePicture, usePicture } from "./uploads.js";

const hasSuffix = (suffixes) => (file) => suffixes.some((suffix) => file.name.toLowerCase().endsWith(suffix));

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
    takeFiles([...event.dataTransfer.files]);
  });
}

export const importFiles = () => chooseFiles([...settings.suffixes, ...settings.own_suffixes].join(), takeFiles, { multiple: true });

async function takeFiles(files) {
  const most = onSite ? settings.zip_bytes : settings.file_bytes;
  if (files.reduce((sum, file) => sum + file.size, 0) > most) {
    throw new Refusal(`That is too much to take at once; the limit is ${most / 1e6} MB.`);
  }
  if (!files.some(hasSuffix(settings.own_suffixes))) {
    const others = files.filter((file) => !isPicture(file));
    await dropPictures(files.filter(isPicture), others.length ? null : shownSession());
    if (others.length) await importFrom({ files: await Promise.all(others.map(encoded)) });
    return;
  }
  const usable = (file) => (onSite && isPhoto(file) ? plainPicture(file) : file);
  await addFiles(await Promise.all(files.map(async (file) => encoded(await usable(file)))));
}

/** Each is offered to the open file, if that has a place for one. Otherwise they are saved for later. */
async function dropPictures(files, session) {
  await session?.settled();
  const keys = (session?.view?.form ?? []).filter(({ widget }) => widget === "picture").map(({ path }) => path[0]);
  const kept = [];
  for (const file of files) {
    let key = keys[0] ?? "keep";
    if (keys.length > 1 || (keys.length && files.length > 1)) {
      key = await question(`Use ${file.name} as…`, h("div.choices", null,
        keys.includes("picture") && option("picture", "Its picture", "In place of its portrait"),
        keys.includes("emblem") && option("emblem", "Its emblem", "The small badge on its sheet"),
        option("keep", "Nothing yet", "Save it, to choose later")), {});
    }
    if (key === "keep") kept.push(await savePicture(file, null).finally(() => dispatchEvent(new Event("fileschange"))));
    else if (key) await usePicture(session, [key], file);
  }
  if (kept.length) toast(`Saved ${kept.join(", ")}. To use a picture, open a ship or a fleet and press Saved… under Looks.`, { seconds: 8 });
}

/** Our own files keep their names. Nothing is saved until each name that is taken has an answer. */
async function addFiles(files) {
  const answers = [];
  let result;
  while ((result = await meanwhile("Saving…", change("add-files", { files, answers }))).clashes.length) {
    const more = await answersTo(result.clashes);
    if (!more) return;
    answers.push(...more);
  }
  const { saved, unchanged, renamed, left_out: leftOut } = result;
  const moves = Object.entries(renamed).map(([old, now]) => `${old} is now ${now}`);
  const counts = `Saved ${plural(saved.length, "file")}.${unchanged.length ? ` ${unchanged.length} more were here already.` : ""}`;
  const [only, second] = [...saved, ...unchanged];
  if (leftOut.length) await tell(`${plural(leftOut.length, "file")} could not be saved`, [bullets(leftOut, "error"), h("p", null, counts), bullets(moves)]);
  else toast([counts, ...moves].join("\n"), { seconds: 8 });
  location.hash = !second && /\.ya?ml$/i.test(only) ? addressOf({ file: only }) : "";
}

async function answersTo(clashes) {
  const words = { both: "Keep both", replace: "Replace mine", skip: "Keep mine only" };
  const selects = clashes.map((name) =>
    h("select", { "aria-label": name }, Object.entries(words).map(([value, label]) => h("option", { value }, label))));
  const answer = await question(`${plural(clashes.length, "name")} ${clashes.length > 1 ? "are" : "is"} taken`, [
    h("p", null, "If you keep both, the new file is renamed, and the files that came with it use the new name. A file that is replaced goes to Deleted files."),
    h("div.choices", null, clashes.map((name, index) => h("label.tick", null, h("b", null, name), selects[index]))),
  ], { yes: "Go on" });
  return answer && clashes.map((name, index) => ({ name, answer: selects[index].value }));
}
