// Runs Python for the page, one question at a time. The build puts RUNTIME and FONTS above this.

import { readFiles, readRevision, writeFiles } from "./stored-files.js";
import { watchingFetches } from "./watched-fetch.js";

const FULL = 507;
const FULL_MESSAGE = "This browser's storage is full, so nothing was changed. Your saved files are safe: on the first page, "
  + "save them as a zip, and make room by deleting pictures and Deleted files for good.";

const progress = (words, share) => postMessage({ progress: { words, share } });

async function fetched(name) {
  const response = await fetch(new URL(`../${name}`, import.meta.url));
  if (!response.ok) throw new Error(`${name} is missing`);
  return response;
}

const bytesOf = async (response) => new Uint8Array(await (await response).arrayBuffer());
const inflated = async (name) => new Response((await fetched(name)).body.pipeThrough(new DecompressionStream("gzip")));

async function start() {
  const indexURL = new URL(RUNTIME, import.meta.url).href;
  const files = Promise.all([inflated("packages.bin"), fetched("library.zip"), fetched("lists.json")].map(bytesOf));
  const standard = inflated("standard-library.bin").then((response) => response.blob());
  const { loadPyodide } = await import(`${indexURL}pyodide.mjs`);
  const loading = loadPyodide({ indexURL, stdLibURL: URL.createObjectURL(await standard) });
  const [python, library, lists] = await files;
  progress("Starting Python…", 0.35);
  const pyodide = await loading;
  progress("Loading the rules…", 0.7);
  pyodide.unpackArchive(python, "zip", { extractDir: "/packages" });
  for (const [weight, path] of Object.entries(FONTS)) {
    pyodide.FS.mkdirTree(`/packages/${path.replace(/[^/]*$/, "")}`);
    pyodide.FS.writeFile(`/packages/${path}`, await bytesOf(fetched(`font/${weight}`)));
  }
  const makeShell = pyodide.runPython(`
import sys
sys.path.insert(0, "/packages")
from shipsheet._site.shell import BrowserShell
lambda library, lists: BrowserShell("/ships", library.to_bytes(), lists.to_bytes().decode())`);
  const load = pyodide.runPython("lambda shell, files: shell.load({f.name: None if f.deleted else f.data.to_bytes() for f in files})");
  const shell = makeShell(library, lists);
  return { shell, load: (stored) => load(shell, stored) };
}

const started = watchingFetches(start);
started.then(() => postMessage({ ready: true }), (fault) => postMessage({ failed: String(fault.message ?? fault) }));

let loaded = null; // the revision of the stored files that Python's folder holds

const refusal = (status, message) => ({ status, bytes: JSON.stringify({ message }) });

/** A change is answered only once it is stored. If another tab has stored one meanwhile, it is made again. */
async function answer(route, body) {
  const { shell, load } = await started;
  if (loaded !== (await readRevision())) {
    const { revision, files } = await readFiles();
    load(files);
    loaded = revision;
  }
  const proxy = shell.answer(route, body);
  const { written, ...result } = proxy.toJs({ dict_converter: Object.fromEntries });
  proxy.destroy();
  if (!written.length) return result;
  const before = loaded;
  loaded = null;
  try {
    loaded = await writeFiles(written, before);
  } catch (fault) {
    const other = `This browser will not store files, as may be so in a private window, so nothing was changed (${fault?.name}).`;
    return refusal(FULL, fault?.name === "QuotaExceededError" ? FULL_MESSAGE : other);
  }
  return loaded == null ? answer(route, body) : { ...result, wrote: true };
}

/** An answer with no status says that Python itself has stopped. */
function failure(fault) {
  console.error(fault);
  return fault.type ? refusal(500, `shipsheet has a fault: ${fault.message.trim().split("\n").at(-1)}`) : {};
}

let last = Promise.resolve();
onmessage = ({ data: { id, route, body } }) => {
  last = last.then(() => answer(route, body)).catch(failure).then((result) => postMessage({ id, ...result }));
};
