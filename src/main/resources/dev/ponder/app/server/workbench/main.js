// Chooses the view for the address, and draws what stands around every view.

import { packAddress, rulesAddress } from "./addresses.js";
import { benchOf, homeOf, homes } from "./benches.js";
import { decisionView } from "./decision-view.js";
import { diffView } from "./diff-view.js";
import { button, fill, html } from "./dom.js";
import { errorText, newest } from "./errors.js";
import { SUPPORTED } from "./exact-json.js";
import { live, look, may, watch } from "./live.js";
import { reportView } from "./log-report.js";
import { logView } from "./log-view.js";
import { pressOnce } from "./presses.js";
import { Refusal } from "./refusal.js";
import { ruleSetsView } from "./rule-sets.js";
import { rulesView } from "./rules-view.js";
import { needsToken } from "./token.js";
import { capitalize } from "./words.js";
import { forgetEverything } from "./work.js";

const find = (/** @type {string} */ css) => /** @type {HTMLElement} */ (document.querySelector(css));
const main = find("main");
const run = newest(main);

/** @param {string} text */
function decoded(text) {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

function place() {
  const [path = "", query] = location.hash.replace(/^#\/?/, "").split(/\?(.*)/);
  const [section, first = "", second = ""] = path.split("/").map(decoded);
  return { section: section || (may("decide") ? "packs" : "log"), first, second, query: new URLSearchParams(query) };
}

function signOut() {
  if (confirm("Sign out? This tab then forgets the token, and the problems that you have not recorded.")) {
    forgetEverything();
    location.replace(location.pathname);
  }
}

/** A view that the caller's roles do not allow has no tab. */
function drawFrame() {
  const { section, first } = place();
  const { refused, caller } = live();
  const tab =
    section === "packs" ? packAddress(homeOf(first || (homes()[0] ?? ""))) : section === "rules" ? "#/rules" : "#/log";
  const link = (/** @type {string} */ href, /** @type {string} */ label) =>
    html("a", { href, "data-key": href, "aria-current": href === tab }, capitalize(label));
  fill(
    find("header nav"),
    may("decide") && homes().map((pack) => link(packAddress(pack), pack)),
    may("read") && [link("#/log", "Log"), link("#/rules", "Rules")],
  );
  find("#caller span").textContent = caller.name;
  fill(
    find("#notice"),
    refused &&
      section !== "rules" &&
      html(
        "p",
        {},
        "⚠ A change to the rules was refused, so older rules are deciding. ",
        may("read") && html("a", { href: rulesAddress("") }, "See why"),
      ),
  );
  document.title = `${document.querySelector("header nav [aria-current=true]")?.textContent ?? "Not found"} · Ponder`;
}

async function view() {
  if (!SUPPORTED) {
    throw new Refusal("this browser would round long numbers; expected one from 2025 or later");
  }
  await look();
  drawFrame();
  const { section, first, second, query } = place();
  const role = section === "packs" ? "decide" : "read";
  if (!may(role)) {
    throw new Refusal(`your token does not allow this page; expected one with the role ${role}`);
  }
  switch (section) {
    case "packs": {
      const bench = await benchOf(first || (homes()[0] ?? ""));
      await bench.enter();
      return bench.element;
    }
    case "decisions":
      return first ? decisionView(first) : logView(query);
    case "compare":
      return diffView(first, second);
    case "log":
      return first === "report" ? reportView(query) : first === "rule-sets" ? ruleSetsView(query) : logView(query);
    case "rules":
      return rulesView(first, second);
    default:
      throw new Refusal("there is no such page");
  }
}

function navigate(scroll = history.state?.scroll ?? 0) {
  return run(
    view,
    (element) => {
      if (main.firstChild !== element) {
        fill(main, element);
        scrollTo(0, scroll);
      }
    },
    (failure) => {
      const title = html("h1", {}, "This cannot be shown");
      fill(
        main,
        html(
          "div",
          { class: "sheet" },
          title,
          errorText(failure),
          button("Try again", () => navigate()),
        ),
      );
    },
  );
}

pressOnce();
fill(find("#caller"), html("span"), needsToken() && button("Sign out", signOut));
// So that Back returns to the place that a link was followed from.
main.addEventListener("click", ({ target }) => {
  if (target instanceof Element && target.closest("a")) {
    history.replaceState({ scroll: scrollY }, "");
  }
});
addEventListener("hashchange", () => navigate());
// The views of the log have filters that may be half typed, so they are left as they are.
watch(() => (["packs", "rules"].includes(place().section) ? navigate(scrollY) : drawFrame()));
navigate();
