// Builds elements. Strings only ever become text nodes, so nothing that a user wrote can become markup.

const ROWS_AT_ONCE = 500;

/** @typedef {Node | string | number | false | null | undefined} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined | ((event: never) => unknown)>} Attributes */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes] a function is a listener, under a name such as onclick
 * @param {...(Child | Child[])} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function html(tag, attributes = {}, ...children) {
  return build(document.createElement(tag), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {...(Child | Child[])} children
 * @returns {SVGElementTagNameMap[Tag]}
 */
export function svg(tag, attributes = {}, ...children) {
  return build(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * @template {Element} Made
 * @param {Made} element
 * @param {Attributes} attributes
 * @param {(Child | Child[])[]} children
 */
function build(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") {
      element.addEventListener(name.slice(2), /** @type {EventListener} */ (value));
    } else if (name.startsWith("aria-") ? value !== undefined : value || value === 0 || value === "") {
      element.setAttribute(name, value === true && !name.startsWith("aria-") ? "" : String(value));
    }
  }
  element.append(fragment(children));
  return element;
}

/** @param {(Child | Child[])[]} children */
function fragment(children) {
  const all = new DocumentFragment();
  for (const child of children.flat()) {
    if (child || child === 0) {
      all.append(child instanceof Node ? child : String(child));
    }
  }
  return all;
}

/**
 * Replaces what is in an element. The keyboard's focus moves to the new element with the same data-key or, if there is
 * none, to the container, so that it is never thrown back to the top of the page.
 * @param {HTMLElement | SVGElement} container
 * @param {...(Child | Child[])} children
 */
export function fill(container, ...children) {
  const focused = container.contains(document.activeElement) ? document.activeElement : null;
  container.replaceChildren(fragment(children));
  if (focused && focused !== document.activeElement) {
    const key = focused.getAttribute("data-key");
    const heir = [...container.querySelectorAll("[data-key]")].find(
      (each) => key && each.getAttribute("data-key") === key,
    );
    if (!(heir instanceof HTMLElement)) {
      container.tabIndex = -1;
    }
    (heir instanceof HTMLElement ? heir : container).focus({ preventScroll: true });
  }
}

/**
 * @param {string} label
 * @param {() => unknown} onclick
 * @param {Attributes} [attributes]
 */
export function button(label, onclick, attributes = {}) {
  return html("button", { type: "button", "data-key": label, onclick, ...attributes }, label);
}

/**
 * @param {string} label
 * @param {HTMLElement} control
 */
export function field(label, control) {
  return html("label", { class: "field" }, html("span", {}, label), control);
}

/**
 * @param {Attributes} attributes
 * @param {[value: string, label: string][]} choices
 * @param {string} [chosen]
 */
export function select(attributes, choices, chosen) {
  return html(
    "select",
    attributes,
    choices.map(([value, label]) => html("option", { value, selected: value === chosen }, label)),
  );
}

/**
 * Lays a problem beside its answer. Neither moves when the other grows.
 * @param {Child[]} problem
 * @param {Child[]} answer
 */
export function columns(problem, answer) {
  return html("div", { class: "bench" }, html("div", {}, problem), html("div", {}, answer));
}

/**
 * For what may be wider or longer than its place. The keyboard can scroll it too.
 * @param {string} label
 * @param {...(Child | Child[])} children
 */
export function scroller(label, ...children) {
  return html("div", { class: "scroller", tabindex: 0, role: "group", "aria-label": label }, ...children);
}

/**
 * A long table has its first rows, and a button for more.
 * @template Item
 * @param {string} caption
 * @param {Child[]} headings
 * @param {Item[]} items
 * @param {(item: Item) => (Child | Child[])[]} cellsOf
 */
export function table(caption, headings, items, cellsOf) {
  const body = html("tbody");
  const head = html(
    "tr",
    {},
    headings.map((heading) => html("th", { scope: "col" }, heading)),
  );
  const rest = html("div");
  const grow = () => {
    const next = items.slice(body.rows.length, body.rows.length + ROWS_AT_ONCE);
    body.append(
      ...next.map((item) =>
        html(
          "tr",
          {},
          cellsOf(item).map((cell) => html("td", {}, cell)),
        ),
      ),
    );
    const left = items.length - body.rows.length;
    fill(rest, left > 0 && button(`Show more (${left.toLocaleString("en")} left)`, grow, { "data-key": "more" }));
  };
  grow();
  return scroller(
    caption,
    html("table", { class: "data" }, html("caption", {}, caption), html("thead", {}, head), body),
    rest,
  );
}

/**
 * Has the browser save a text as a file.
 * @param {string} name
 * @param {string} text
 */
export function download(name, text) {
  const address = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  html("a", { href: address, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(address), 60_000);
}

/**
 * @param {string} title
 * @param {...(Child | Child[])} children
 */
export function card(title, ...children) {
  return html("section", { class: "card", "aria-label": title }, html("h2", {}, title), ...children);
}

/**
 * Returns a listener that does some work in place of what the browser would do, such as send a form.
 * @param {() => unknown} work
 */
export function prevented(work) {
  return (/** @type {Event} */ event) => {
    event.preventDefault();
    work();
  };
}
