// @ts-check
// A stat block that is pasted into a box is imported as a file of that text would be.

import { labelled, question } from "./dialogs.js";
import { h } from "./dom.js";
import { importFrom } from "./importing.js";
import { encoded } from "./uploads.js";

const EXAMPLE = "Class: Wherry\nMass: 20\nHull: Average\nThrust: 4\n2 x Class 2 batteries (FP/F/FS)\n1 FC";

/** What was last pasted is offered again until it has been read, so that a line can be mended. */
let unread = "";

export async function pasteShips() {
  const box = h("textarea", { rows: 14, required: true, spellcheck: "false", placeholder: EXAMPLE });
  box.value = unread;
  if (!(await question("Paste a stat block", labelled("One ship, or several with --- between them", box), { yes: "Import" }))) return;
  unread = box.value;
  await importFrom({ files: [await encoded(new File([unread], "Pasted ship.txt"))] });
  unread = "";
}
