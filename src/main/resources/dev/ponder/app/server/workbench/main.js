// Chooses the view for the address. A view with a form is kept, so that leaving it loses nothing.

/** @import { CoinProblem, Digest, Packs, PouringProblem } from "./types.js" */

import { json, packNamed, Refusal } from "./api.js";
import { coinsView } from "./coins-view.js";
import { decisionView } from "./decision-view.js";
import { button, fill, html } from "./dom.js";
import { errorSlot, newest } from "./errors.js";
import { logView } from "./log-view.js";
import { packView } from "./pack-view.js";
import { pouringView } from "./pouring-view.js";
import { keepPresses } from "./presses.js";
import { rulesView } from "./rules-view.js";
import { capitalize } from "./words.js";

const main = /** @type {HTMLElement} */ (document.querySelector("main"));
const nav = /** @type {HTMLElement} */ (document.querySelector("header nav"));
const notice = /** @type {HTMLElement} */ (document.querySelector("#notice"));
const run = newest(main);

const coins = coinsView();
const pouring = pouringView();
/** @type {Map<string, ReturnType<typeof packView>>} */
const ownPacks = new Map();
/** A logged problem on its way to its pack's view. @type {unknown} */
let variation;

/** @param {string} pack */
function addressOf(pack) {
  return `#/packs/${encodeURIComponent(pack)}`;
}

/** @param {Digest} digest */
function vary({ pack, problem }) {
  variation = problem;
  location.hash = addressOf(pack);
}

/**
 * @param {string} name
 * @param {Packs} packs
 */
async function bench(name, packs) {
  const other = variation;
  variation = undefined;
  if (name === "coins") {
    await coins.enter(packs, /** @type {CoinProblem | undefined} */ (other));
    return coins.element;
  }
  if (name === "pouring") {
    await pouring.enter(packs, /** @type {PouringProblem | undefined} */ (other));
    return pouring.element;
  }
  const pack = packNamed(packs.packs, name);
  const view = ownPacks.get(name) ?? packView(name);
  ownPacks.set(name, view);
  await view.enter(pack, /** @type {object | undefined} */ (other));
  return view.element;
}

/** @param {string} text */
function decoded(text) {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

/** Returns the view for the address, after drawing what stands above every view. */
async function view() {
  const [path = "", query] = location.hash.replace(/^#\/?/, "").split("?");
  const [section = "", last] = (path || "packs").split("/").map(decoded);
  const name = last || "coins";
  /** @type {Packs} */
  const packs = await json("packs");
  const tab = section === "packs" ? addressOf(name) : section === "decisions" ? "#/log" : `#/${section}`;
  const link = (/** @type {string} */ href, /** @type {string} */ label) =>
    html("a", { href, "data-key": href, "aria-current": href === tab }, capitalize(label));
  fill(
    nav,
    packs.packs.map(({ pack }) => link(addressOf(pack), pack)),
    link("#/log", "Log"),
    link("#/rules", "Rules"),
  );
  fill(
    notice,
    packs.refused &&
      section !== "rules" &&
      html(
        "p",
        {},
        "⚠ A change to the rules was refused, so older rules are deciding. ",
        html("a", { href: "#/rules" }, "See why"),
      ),
  );
  document.title = `${nav.querySelector("[aria-current=true]")?.textContent ?? "Not found"} · Ponder`;
  switch (section) {
    case "packs":
      return bench(name, packs);
    case "decisions":
      return last ? decisionView(last, packs, vary) : logView(new URLSearchParams(), packs);
    case "log":
      return logView(new URLSearchParams(query), packs);
    case "rules":
      return rulesView(name, packs);
    default:
      throw new Refusal("there is no such page");
  }
}

function navigate() {
  return run(
    view,
    (element) => {
      fill(main, element);
      scrollTo(0, history.state?.scroll ?? 0);
    },
    (failure) => {
      const error = errorSlot();
      fill(
        main,
        html(
          "div",
          { class: "sheet" },
          html("h1", {}, "This cannot be shown"),
          error.element,
          button("Try again", navigate),
        ),
      );
      error.show(failure);
    },
  );
}

keepPresses(main);
// So that Back returns to the place that a link was followed from.
main.addEventListener("click", ({ target }) => {
  if (target instanceof Element && target.closest("a")) {
    history.replaceState({ scroll: scrollY }, "");
  }
});
addEventListener("hashchange", navigate);
navigate();
