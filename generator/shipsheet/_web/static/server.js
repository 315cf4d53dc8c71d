// Asking the server, which does all the rules.

export class Refusal extends Error {
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}

export async function send(route, body = {}) {
  const options = { method: "POST", headers: { "Content-Type": "application/json" } };
  const response = await fetch(`/_/${route}`, { ...options, body: JSON.stringify(body) }).catch(() => {
    throw new Refusal("The designer has stopped. Start `shipsheet serve` again; your work is kept.", 0);
  });
  if (response.ok) return response;
  const { message } = await response.json().catch(() => ({ message: response.statusText }));
  throw new Refusal(message, response.status);
}

export const ask = async (route, body) => (await send(route, body)).json();

export const settings = await ask("settings");
