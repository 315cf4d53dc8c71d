// Controls for how a ship looks: its style, its colour and its pictures.

import { question } from "./dialogs.js";
import { h, iconButton } from "./dom.js";
import { chooseSavedPicture } from "./picture-files.js";
import { portrait } from "./pictures.js";
import { chooseFiles, usePicture } from "./uploads.js";

export function styleButton(spec, set, session) {
  async function onclick() {
    await session.settled();
    const tiles = spec.options.map((style) =>
      h("button.tile", { value: style, "aria-pressed": String(style === spec.value) }, portrait({ ...session.work, style }), style));
    const style = await question("Choose a style", h("div.tiles", null, tiles), {}, { wide: true });
    if (style) await set(style);
  }
  return h("button.small", { type: "button", "aria-label": "See all styles", disabled: !session.view.sheets.length, onclick }, "See all");
}

export function colour(spec, set, common) {
  const [, digits] = spec.value.match(/^#?([0-9a-f]{6})$/i) ?? [];
  return h("span.with-tools", null,
    h("input", { ...common, type: "color", class: !digits && "unset", value: `#${digits ?? "46566d"}`, onchange: (event) => set(event.target.value) }),
    spec.value ? iconButton("cross", `Use the usual ${spec.label.toLowerCase()}`, { onclick: () => set("") }) : h("small", null, "usual"));
}

/** `list` has what the file names now, and any that come with the program. */
export const picture = (spec, session, list) =>
  h("span.with-tools", null, list,
    h("button", {
      type: "button", "aria-label": `Choose a file for the ${spec.label.toLowerCase()}`,
      onclick: () => chooseFiles("image/*", ([file]) => file && usePicture(session, spec.path, file)),
    }, "File…"),
    h("button", {
      type: "button", "aria-label": `Choose a saved picture as the ${spec.label.toLowerCase()}`,
      onclick: () => chooseSavedPicture(session, spec),
    }, "Saved…"));
