// Builds elements. Strings only ever become text nodes, so nothing that a user wrote can become markup.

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
  element.append(...nodes(children));
  return element;
}

/** @param {(Child | Child[])[]} children */
function nodes(children) {
  return children
    .flat()
    .flatMap((child) => (child instanceof Node ? child : child || child === 0 ? String(child) : []));
}

/**
 * Replaces what is in an element. The keyboard's focus moves to the new element with the same data-key or, if there is
 * none, to the container, so that it is never thrown back to the top of the page.
 * @param {HTMLElement | SVGElement} container
 * @param {...(Child | Child[])} children
 */
export function fill(container, ...children) {
  const focused = container.contains(document.activeElement) ? document.activeElement : null;
  container.replaceChildren(...nodes(children));
  if (focused && focused !== document.activeElement) {
    const key = focused.getAttribute("data-key");
    const heir = [...container.querySelectorAll("[data-key]")].find((each) => each.getAttribute("data-key") === key);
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
 * @param {string} name
 * @param {[value: string, label: string][]} choices
 * @param {string} [chosen]
 */
export function select(name, choices, chosen) {
  return html(
    "select",
    { name },
    choices.map(([value, label]) => html("option", { value, selected: value === chosen }, label)),
  );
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
