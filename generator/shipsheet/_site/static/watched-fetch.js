// @ts-check
/// <reference lib="webworker" />
// Pyodide waits for ever for a file whose download fails, and a browser for one that stalls.

const PATIENCE_MS = 45_000; // with no byte of any file

/**
 * Gives what `start` does, or fails as soon as anything that is fetched meanwhile does.
 * @template Started
 * @param {() => Promise<Started>} start
 * @returns {Promise<Started>}
 */
export function watchingFetches(start) {
  const plainFetch = self.fetch;
  let timer = 0;
  let underWay = 0;
  /** @type {Promise<Started>} */
  const started = new Promise((resolve, reject) => {
    function heard() {
      clearTimeout(timer);
      if (underWay) timer = setTimeout(() => reject(new Error("the download has stalled")), PATIENCE_MS);
    }

    /** @param {Promise<Response>} fetched */
    async function follow(fetched) {
      underWay += 1;
      heard();
      const response = (await fetched).clone();
      if (!response.ok) throw new Error(`${response.url.split("/").at(-1)} is missing`);
      const reader = response.body?.getReader();
      while (reader && !(await reader.read()).done) heard();
      underWay -= 1;
      heard();
    }

    self.fetch = (...request) => {
      const fetched = plainFetch(...request);
      follow(fetched).catch(reject);
      return fetched;
    };
    start().then(resolve, reject);
  });
  return started.finally(() => {
    self.fetch = plainFetch;
    clearTimeout(timer);
  });
}
