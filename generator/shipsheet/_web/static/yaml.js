// The file's text: a clear text box over coloured lines, each with its findings at its end.

import { byId, grouped, h, patch } from "./dom.js";

const MOST_LINES = 3000; // past these, colouring would slow the typing
const LONGEST_LINE = 5000;
const TOKEN = /("(?:[^"\\]|\\.)*")|((?<!\S)#.*)|((?<=^[\s-]*|[{,]\s*)[\p{L}\p{N}_][\p{L}\p{N}_-]*(?=:(?:\s|$)))|([{}[\],]|^\s*-+(?=\s|$))/gu;
const KINDS = ["quoted", "comment", "key", "mark"];

const box = byId("yaml-text");

export function drawYaml(session) {
  if (box.value !== session.text) {
    const caret = firstDifference(box.value, session.text);
    box.value = session.text;
    box.setSelectionRange(caret, caret);
  }
  box.readOnly = Boolean(session.stopped) && session.waiting.length > 0; // those are for the text as it is
  box.oninput = () => {
    session.line = box.value.slice(0, box.selectionStart).split("\n").length;
    session.replace(box.value, "yaml");
  };
  const lines = session.text.split("\n");
  const found = grouped(session.view?.findings ?? [], (finding) => finding.line);
  const plain = lines.length > MOST_LINES || lines.some((text) => text.length > LONGEST_LINE);
  patch(byId("yaml-lines"), plain ? h("div.line", null, session.text, "\n") : lines.map((text, i) => line(text, found.get(i + 1))));
}

function firstDifference(a, b) {
  let index = 0;
  while (index < a.length && a[index] === b[index]) index++;
  return index;
}

function line(text, findings = []) {
  const parts = [];
  let from = 0;
  for (const token of text.matchAll(TOKEN)) {
    parts.push(text.slice(from, token.index), h("span", { class: KINDS[token.slice(1).findIndex(Boolean)] }, token[0]));
    from = token.index + token[0].length;
  }
  return h("div.line", { class: findings[0]?.severity }, parts, text.slice(from),
    findings.length > 0 && h("span.said", null, findings.map((finding) => finding.message).join(" · ")));
}

export function goToLine(number, column) {
  const before = box.value.split("\n").slice(0, number - 1);
  const caret = before.reduce((sum, text) => sum + text.length + 1, column - 1);
  box.focus({ preventScroll: true });
  box.setSelectionRange(caret, caret);
  byId("yaml-lines").children[number - 1]?.scrollIntoView({ block: "nearest", inline: "start" });
}

// A new line starts where the one above did.
box.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.isComposing || box.readOnly) return;
  event.preventDefault();
  const above = box.value.slice(0, box.selectionStart).split("\n").at(-1);
  box.setRangeText(`\n${above.match(/^ */)[0]}`, box.selectionStart, box.selectionEnd, "end");
  box.oninput();
  const number = box.value.slice(0, box.selectionStart).split("\n").length;
  byId("yaml-lines").children[number - 1]?.scrollIntoView({ block: "nearest", inline: "start" });
});
