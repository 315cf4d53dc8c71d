// On a static site: Python in a worker, the answers that were worked out beforehand, and the offline copy.

import { byId, h, patch } from "./dom.js";

export const stopped = "Python is not running. Check the connection, and reload the page.";

const beside = (name) => new URL(`../${name}`, import.meta.url);
const siteAddress = new URL(".", location.href).pathname;

const worker = new Worker(beside("worker/worker.js"), { type: "module", name: siteAddress });
const unanswered = new Map();
let asked = 0;

function showProgress({ words, share }) {
  byId("starting").hidden = false;
  patch(byId("starting"), [h("span", null, words), h("progress", { value: share, "aria-label": "Starting" })]);
}

export const ready = new Promise((resolve, reject) => {
  showProgress({ words: "Fetching Python, which is needed only once…", share: 0.05 });
  worker.onerror = reject;
  worker.onmessage = ({ data }) => {
    if (data.progress) showProgress(data.progress);
    else if (data.ready) resolve();
    else if (data.failed) reject(new Error(data.failed));
    else unanswered.get(data.id)(data);
  };
});
ready.then(
  () => (byId("starting").hidden = true),
  (fault) => {
    worker.terminate(); // or a late word of progress would take this message's place
    patch(byId("starting"), [
      h("span.error", null, stopped, fault.message && h("small", null, ` (${fault.message})`)),
      h("button", { onclick: () => location.reload() }, "Try again"),
    ]);
  },
);

export async function carry(route, body) {
  await ready;
  const id = ++asked;
  worker.postMessage({ id, route, body: JSON.stringify(body) });
  const { status, headers, bytes, wrote } = await new Promise((answered) => unanswered.set(id, answered));
  unanswered.delete(id);
  if (!status) throw new Error(stopped);
  if (wrote) navigator.storage?.persist?.(); // or the browser may clear the files when it wants room
  return new Response(bytes, { status, headers });
}

const fetched = new Map();

function fileOf(name) {
  if (!fetched.has(name)) fetched.set(name, fetch(beside(name)).then((response) => response.json()));
  return fetched.get(name);
}

/** What is the same for every visitor needs no Python, so the first page shows before that starts. */
export function prepared(route, body) {
  if (route === "settings" || route === "built-ins") return fileOf("lists.json").then((lists) => new Response(JSON.stringify(lists[route])));
  if (route === "portrait" && body.built_in) return fileOf("portraits.json").then((all) => new Response(all[body.built_in]));
  return null;
}

/** Whether the browser now holds a copy of this build. It is fetched once Python has started. */
export const offlineCopy = ready.then(async () => {
  const registration = await navigator.serviceWorker.register("service-worker.js", { updateViaCache: "none" });
  await registration.update().catch(() => {}); // there may be no network
  const newest = registration.installing ?? registration.waiting ?? registration.active;
  while (newest.state !== "activated" && newest.state !== "redundant") {
    await new Promise((changed) => (newest.onstatechange = changed));
  }
  return newest.state === "activated";
}).catch(() => false);
