// Starts the page, and shows what its address names.

import { complain } from "./dialogs.js";
import { byId } from "./dom.js";
import { showEditor } from "./editor.js";
import { showHome } from "./home.js";
import { acceptDrops } from "./importing.js";
import { sessionHere } from "./places.js";
import { Refusal } from "./server.js";

async function show() {
  const address = location.hash;
  const session = await sessionHere().catch((fault) => void complain(fault));
  if (address !== location.hash) return;
  if (!session) history.replaceState(null, "", "/");
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  byId("home").hidden = Boolean(session);
  byId("editor").hidden = !session;
  await showEditor(session);
  if (!session) await showHome();
}

addEventListener("unhandledrejection", (event) => {
  complain(event.reason);
  if (event.reason instanceof Refusal) event.preventDefault(); // no fault of the page's
});
addEventListener("hashchange", show);
acceptDrops();
show();
