"use strict";
// This only records marks, each under the identity of its system. What they mean comes with the page, as data.

function cannotStore() {
  document.getElementById("storage").hidden = false;
}

// The first release kept a mark under its place in a list, as in `pds:2`; `~` was a countdown.
function earlierMarks(fleet) {
  const marks = JSON.parse(localStorage.getItem(fleet.earlierStore));
  if (!marks) return null;
  const byIdentity = (figures, at) =>
    Object.fromEntries(
      Object.entries(figures).map(([slot, figure]) => {
        const [key, place] = slot.split(":");
        return [fleet.ships[at].lists[key]?.[place] ?? slot.replace("~", "countdown"), figure];
      }),
    );
  return { lost: marks.lost.map(byIdentity), log: marks.log };
}

function setUp(fleet, main) {
  const articles = [...main.querySelectorAll("article")];
  const inputs = [...main.querySelectorAll("input")];
  const atTheStart = () => ({ lost: fleet.ships.map((ship) => ({ ...ship.lost })), log: {} });
  let marks = atTheStart();
  let lastTap = null;

  function store() {
    try {
      localStorage.setItem(fleet.store, JSON.stringify(marks));
    } catch {
      cannotStore();
    }
  }

  function sizeOf(at, key) {
    return articles[at].querySelectorAll(`button[data-key="${CSS.escape(key)}"]`).length;
  }

  function withWhatFollows(at) {
    const lost = { ...marks.lost[at] };
    for (const [key, others] of Object.entries(fleet.ships[at].follows)) {
      if (lost[key] >= sizeOf(at, key)) Object.assign(lost, others);
    }
    return lost;
  }

  function show(at) {
    const lost = withWhatFollows(at);
    for (const mark of articles[at].querySelectorAll("[data-key]")) {
      const crossed = Number(mark.dataset.index) < (lost[mark.dataset.key] ?? 0);
      mark.classList.toggle("crossed", crossed);
      if (mark.tagName === "BUTTON") mark.setAttribute("aria-pressed", crossed);
    }
    const rows = Object.entries(fleet.ships[at].rows);
    const finished = rows.filter(([key]) => lost[key] >= sizeOf(at, key) && lost[key] !== fleet.ships[at].lost[key]);
    articles[at].querySelector(".status").textContent = finished.at(-1)?.[1] ?? "";
  }

  function showAll() {
    articles.forEach((_, at) => show(at));
    inputs.forEach((input, at) => {
      if (input.type === "checkbox") input.checked = Boolean(marks.log[at]);
      else input.value = marks.log[at] ?? "";
    });
  }

  // A run of boxes is crossed off from its first, as on the printed sheet.
  function tap(at, button) {
    const { key } = button.dataset;
    const index = Number(button.dataset.index);
    const before = marks.lost[at][key] ?? 0;
    const undoing = lastTap?.button === button;
    marks.lost[at][key] = undoing ? lastTap.before : index < before ? index : index + 1;
    lastTap = undoing ? null : { button, before };
    show(at);
    store();
  }

  function fleetFile() {
    const lines = fleet.ships.map((ship, at) => {
      const damage = Object.entries(ship.lists)
        .map(([key, systems]) => [key, systems.map((system) => marks.lost[at][system] ?? 0)])
        .filter(([, lost]) => lost.some(Boolean))
        .map(([key, lost]) => `\n  ${JSON.stringify(key)}: [${lost.join(", ")}]`);
      const text = ship.line + (damage.length ? `\ndamage:${damage.join("")}` : "");
      return `  - ${text.replaceAll("\n", "\n    ")}\n`;
    });
    return `${fleet.head}ships:\n${lines.join("")}`;
  }

  try {
    marks = JSON.parse(localStorage.getItem(fleet.store)) ?? earlierMarks(fleet) ?? marks;
    // Storage is tried under another name, so that opening a page never writes over marks.
    localStorage.setItem("shipsheet", "");
  } catch {
    cannotStore();
  }
  showAll();
  articles.forEach((article, at) =>
    article.addEventListener("click", ({ target }) => target.dataset.key && tap(at, target)),
  );
  inputs.forEach((input, at) =>
    input.addEventListener("input", () => {
      marks.log[at] = input.type === "checkbox" ? input.checked : input.value;
      store();
    }),
  );
  main.querySelector(".clear").addEventListener("click", () => {
    if (!confirm(`Clear all marks and logs of ${fleet.name}?`)) return;
    marks = atTheStart();
    lastTap = null;
    store();
    showAll();
  });
  main.querySelector(".save").addEventListener("click", () => {
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob([fleetFile()], { type: "application/yaml" }));
    link.download = `${fleet.name.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, "-")}-after.yaml`;
    link.click();
  });
}

JSON.parse(document.getElementById("fleets").textContent).forEach((fleet, at) =>
  setUp(fleet, document.querySelector(`[data-fleet="${at}"]`)),
);
