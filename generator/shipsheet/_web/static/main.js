// Starts the page, shows what its address names, and follows the folder.

import { complain } from "./dialogs.js";
import { byId } from "./dom.js";
import { acceptDrops } from "./dropping.js";
import { shownSession, showEditor } from "./editor.js";
import { followFolder, showHome } from "./home.js";
import { sessionHere } from "./places.js";
import { askWhenIdle, Refusal } from "./server.js";
import { thisTab } from "./storage.js";

const WATCH_MS = 2000;

async function show() {
  const address = location.hash;
  const session = await sessionHere().catch((fault) => void complain(fault));
  if (address !== location.hash) return;
  if (!session) history.replaceState(null, "", location.pathname);
  if (!session) thisTab.put(null);
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  byId("home").hidden = Boolean(session);
  byId("editor").hidden = !session;
  await (session ? showEditor(session) : Promise.all([showEditor(null), showHome()]));
}

/** Other tabs and other programs change files too. */
async function lookAtFolder() {
  const session = shownSession();
  const file = session?.file;
  const news = await askWhenIdle("watch", { file }).catch(() => null);
  if (!news || session !== shownSession() || file !== session?.file) return;
  await (session ? session.follow(news) : followFolder(news.stamp));
}

/** A very large folder is looked at less often. */
async function watch() {
  const start = performance.now();
  if (!document.hidden) await lookAtFolder().catch(() => {});
  setTimeout(watch, Math.max(WATCH_MS, Math.min(10 * WATCH_MS, performance.now() - start)));
}

addEventListener("unhandledrejection", (event) => {
  complain(event.reason);
  if (event.reason instanceof Refusal) event.preventDefault(); // no fault of the page's
});
addEventListener("hashchange", show);
for (const name of ["focus", "fileschange"]) addEventListener(name, lookAtFolder);
acceptDrops();
show().finally(watch);
