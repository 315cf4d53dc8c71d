// Symbols and portraits. Python draws each when it first comes into sight.

import { h, isVisible, parsedSvg } from "./dom.js";
import { sendWhenIdle } from "./server.js";

const MOST_KEPT = 600;
const drawn = new Map();

const inSight = new IntersectionObserver((entries) => {
  for (const { target, isIntersecting } of entries) if (isIntersecting) target.fill();
}, { rootMargin: "200px" });

class DrawnPicture extends HTMLElement {
  static observedAttributes = ["of"];

  attributeChangedCallback() {
    if (!this.isConnected) return;
    inSight.unobserve(this);
    if (drawn.has(this.getAttribute("of"))) this.fill();
    else inSight.observe(this);
  }

  connectedCallback() {
    this.attributeChangedCallback();
  }

  disconnectedCallback() {
    inSight.unobserve(this);
  }

  async fill() {
    const key = this.getAttribute("of");
    const isCurrent = () => this.getAttribute("of") === key;
    inSight.unobserve(this);
    if (!drawn.has(key)) {
      const wanted = () => isCurrent() && !drawn.has(key) && isVisible(this);
      const svg = await sendWhenIdle(...JSON.parse(key), wanted).then((response) => response?.text(), () => "");
      if (drawn.size > MOST_KEPT) drawn.clear();
      if (svg) drawn.set(key, svg);
      if (svg == null && !drawn.has(key) && this.isConnected) return inSight.observe(this);
    }
    if (!isCurrent() || this.shown === key) return;
    const picture = drawn.has(key) ? [parsedSvg(drawn.get(key))] : [];
    for (const each of picture) each.setAttribute("part", "svg");
    picture[0]?.querySelector("title")?.remove();
    (this.shadowRoot ?? this.attachShadow({ mode: "open" })).replaceChildren(...picture);
    this.shown = picture.length ? key : null;
  }
}
customElements.define("drawn-picture", DrawnPicture);

const picture = (route, body) => h(`drawn-picture.${route}`, { of: JSON.stringify([route, body]), "aria-hidden": "true" });

/** `of` names a built-in, or gives a file or a text. */
export const portrait = (of) => picture("portrait", of);

/** The symbol that stands for a system on the sheet. */
export function symbol({ symbol: name, mark }) {
  if (name == null) return null;
  return name ? picture("symbol", { name, mark }) : h("span.symbol.none");
}
