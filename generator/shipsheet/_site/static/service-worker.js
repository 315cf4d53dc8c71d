// Keeps one whole build for use offline. The build puts BUILD, FILES and NOTICES above this.

const PREFIX = `shipsheet ${registration.scope} `; // other sites may share this host
const CACHE = PREFIX + BUILD;
const PATIENCE_MS = 3000; // with a network that does not answer

async function keepBuild() {
  const cache = await caches.open(CACHE);
  const page = await fetch("./", { cache: "no-cache" });
  if (!(await page.clone().text()).includes(BUILD)) throw new Error("The host has another build by now.");
  // A file's path changes with its content, so one that an earlier build kept will do.
  await Promise.all(FILES.map(async (file) => {
    const kept = await caches.match(file);
    await (kept ? cache.put(file, kept) : cache.add(file));
  }));
  await cache.addAll(NOTICES.map((file) => new Request(file, { cache: "no-cache" }))); // whose paths do not
  await cache.put("./", page);
  await skipWaiting();
}

async function dropOtherBuilds() {
  const others = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(others.map((name) => caches.delete(name)));
  await clients.claim();
}

/** The host's page comes first, so that a new build shows at once. */
async function newestPage() {
  const kept = await caches.match("./", { cacheName: CACHE });
  const fetched = fetch("./", { cache: "no-cache" });
  if (!kept) return fetched;
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, kept));
  return Promise.race([late, fetched.then((response) => (response.ok ? response : kept), () => kept)]);
}

oninstall = (event) => event.waitUntil(keepBuild());
onactivate = (event) => event.waitUntil(dropOtherBuilds());
onfetch = (event) => {
  const path = event.request.url.slice(registration.scope.length).replace(/[?#].*/, "");
  if (event.request.mode === "navigate" && ["", "index.html"].includes(path)) event.respondWith(newestPage());
  else if ([...FILES, ...NOTICES].includes(path)) event.respondWith(caches.match(path, { cacheName: CACHE }).then((kept) => kept ?? fetch(event.request)));
};
