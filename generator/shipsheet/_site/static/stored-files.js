// A visitor's files, in the browser's database. Each site has its own, named after its address.
// A revision counts the changes, so that each tab knows when another has made one.

const opened = new Promise((resolve, reject) => {
  const request = indexedDB.open(`shipsheet ${self.name}`, 1);
  request.onupgradeneeded = () => {
    request.result.createObjectStore("files", { keyPath: "name" });
    request.result.createObjectStore("counts");
  };
  request.onsuccess = () => resolve(request.result);
  request.onerror = () => reject(request.error);
});
const isRefused = opened.then(() => false, () => true); // the designer then works, but cannot save

/** `work` is given the files and the revision. What it returns is called once all is safely done. */
async function transact(mode, work) {
  const transaction = (await opened).transaction(["files", "counts"], mode, { durability: "strict" });
  const [files, counts] = ["files", "counts"].map((name) => transaction.objectStore(name));
  return new Promise((resolve, reject) => {
    let result;
    counts.get("revision").onsuccess = ({ target }) => (result = work(files, target.result ?? 0, counts));
    transaction.oncomplete = () => resolve(result());
    transaction.onabort = () => reject(transaction.error);
  });
}

export const readRevision = async () => ((await isRefused) ? 0 : transact("readonly", (_, revision) => () => revision));

export async function readFiles() {
  if (await isRefused) return { revision: 0, files: [] };
  return transact("readonly", (files, revision) => {
    const all = files.getAll();
    return () => ({ revision, files: all.result });
  });
}

/** All or none. Gives the new revision, or null if `expected` is no longer the stored one. */
export const writeFiles = (written, expected) =>
  transact("readwrite", (files, revision, counts) => {
    if (revision !== expected) return () => null;
    for (const { name, data, inLibrary } of written) {
      if (data || inLibrary) files.put({ name, data, deleted: !data });
      else files.delete(name);
    }
    counts.put(revision + 1, "revision");
    return () => revision + 1;
  });
