// Asking Python, which does all the rules: over HTTP, or on a static site in a worker.

export const onSite = document.documentElement.hasAttribute("data-site");

export class Refusal extends Error {
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}

export const STOPPED = 0;
export const CHANGED_ON_DISK = 409;

const overHttp = {
  ready: Promise.resolve(),
  prepared: () => null,
  stopped: "The designer has stopped. Start `shipsheet serve` again.",
  carry: (route, body) =>
    fetch(`_/${route}`, { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) }),
};
const python = onSite ? await import("./site.js") : overHttp;

const underWay = new Set();

export async function send(route, body = {}) {
  const asked = python.prepared(route, body) ?? python.carry(route, body);
  underWay.add(asked);
  const response = await asked.catch(() => null).finally(() => underWay.delete(asked));
  if (!response) throw new Refusal(python.stopped, STOPPED);
  if (response.ok) return response;
  const { message } = await response.json().catch(() => ({ message: response.statusText }));
  throw new Refusal(message, response.status);
}

/** An answer that is cut off counts as none. */
const dataOf = (response) => response.json().catch(() => Promise.reject(new Refusal(python.stopped, STOPPED)));

export const ask = async (route, body) => dataOf(await send(route, body));

/** For lists and pictures, which must not hold up a change. Null if no longer `wanted`. */
export async function sendWhenIdle(route, body = {}, wanted = () => true) {
  const prepared = await python.prepared(route, body)?.catch(() => null);
  if (prepared) return prepared;
  await python.ready.catch(() => {});
  do {
    await Promise.allSettled(underWay);
    await new Promise((later) => setTimeout(later)); // an answer may lead straight to a question
  } while (underWay.size);
  return wanted() ? send(route, body) : null;
}

export async function askWhenIdle(route, body, wanted) {
  const response = await sendWhenIdle(route, body, wanted);
  return response && dataOf(response);
}

export const settings = await ask("settings");
