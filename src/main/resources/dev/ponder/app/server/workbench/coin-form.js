// The form that names the coins, says what is known of the false ones, and takes typed weighings.

/** @import { State } from "./coin-problem.js" */
/** @import { Work } from "./work.js" */

import { coinsOf, EMPTY_PANS, notesOf, packFor, readTyped } from "./coin-problem.js";
import { button, card, html, select } from "./dom.js";
import { newest } from "./errors.js";
import { findPack } from "./live.js";
import { blame, entry } from "./notes.js";
import { Refusal, refusalsIn } from "./refusal.js";
import { count } from "./words.js";

const COINS_LINE = /^[\s,;|"]*coins\s*:(.*)$/im;

/** @param {Work<State>} work */
export function coinForm(work) {
  /** @param {"list" | "fakes" | "lies" | "genuine" | "voids" | "ignored" | "by"} key */
  function input(key, placeholder = "") {
    const name = key === "list" ? "coins" : key;
    const box = html("input", {
      name,
      placeholder,
      autocomplete: "off",
      spellcheck: "false",
      "data-pointer": key === "voids" ? "/void" : `/${key}`,
    });
    box.addEventListener("input", () => work.type({ [key]: box.value, ...(key === "list" && { coins: null }) }, key));
    return { key, box };
  }

  const list = input("list");
  const fakes = input("fakes", "1");
  const lies = input("lies", "0");
  const genuine = input("genuine", "none");
  const [voids, ignored, by] = [input("voids"), input("ignored"), input("by")];
  const fake = select({ name: "fake", onchange: () => work.change({ fake: fake.value }) }, [
    ["either", "light or heavy"],
    ["light", "light"],
    ["heavy", "heavy"],
  ]);
  const nameOnly = html("input", { type: "checkbox", name: "name-only" });
  nameOnly.addEventListener("change", () => work.change({ nameOnly: nameOnly.checked }));
  const typed = html("textarea", {
    name: "typed",
    rows: 4,
    spellcheck: "false",
    placeholder: "ABCD EFGH even\n1 2 3 vs 4 5 6 up\nAB < CD",
  });
  typed.addEventListener("input", () => {
    passedOver.replaceChildren();
    blame(typed);
    work.type({ typed: typed.value }, "typed");
  });
  const options = html(
    "div",
    { class: "fields" },
    entry("How many are false", fakes.box, "Such as 2, or 0-1"),
    entry("Wrong results, at most", lies.box, "If the scale may lie"),
    entry("Known to be genuine", genuine.box, "Such as A, B"),
    entry("Only name the false ones", nameOnly, "Advice need not tell light from heavy"),
  );
  const lab = html(
    "details",
    {},
    html("summary", {}, "The further columns of a lab's table"),
    html(
      "div",
      { class: "fields" },
      entry("Set aside the rows with (--void)", voids.box, "Such as status=VOID; redo=yes"),
      entry("Only notes (--ignore)", ignored.box, "Columns, such as status, tray"),
      entry("Names the lot (--by)", by.box, "Such as lot, or lot=A for one of several"),
    ),
  );
  const element = card(
    "Set up",
    html(
      "div",
      { class: "fields" },
      entry("Coins", list.box, "Such as 12, A-L, 1 to 100 or a, b, c"),
      entry("A false one is", fake),
    ),
    options,
    entry("Type or paste weighings, one a line", typed, "Up and down say what the right pan did."),
    html(
      "div",
      { class: "row" },
      button("Add these weighings", () => takeUp(true)),
      button("Use these weighings instead", () => takeUp(false)),
    ),
    lab,
  );
  const passedOver = html("div", { role: "status" });
  element.append(passedOver);
  const run = newest(element);

  /** @param {boolean} added whether the weighings that are there stay */
  function takeUp(added) {
    const text = typed.value;
    const named = COINS_LINE.exec(text)?.[1]?.trim();
    return run(
      async () => {
        if (!text.trim()) {
          throw new Refusal("there is nothing here yet; expected a weighing such as AB CD even");
        }
        const state = work.now();
        return readTyped({
          weighings: text,
          coins: named === undefined ? await coinsOf(state) : null,
          pack: packFor(state),
          ignore: state.ignored.split(/[,;]/).filter((column) => column.trim()),
          ...notesOf(state),
          lot: /=(.*)/.exec(state.by)?.[1]?.trim(),
        });
      },
      ({ coins, weighings, remarks }) => {
        const before = work.now().weighings;
        work.change(
          {
            ...(named !== undefined && { list: named, coins }),
            ...(!added && { pans: EMPTY_PANS }),
            ...(typed.value === text && { typed: "" }),
            weighings: added ? [...before, ...weighings] : weighings,
            advise: false,
          },
          added || before.length === 0
            ? `Added ${count(weighings.length, "weighing")}.`
            : `These took the place of ${count(before.length, "weighing")}. Undo brings that work back.`,
        );
        passedOver.replaceChildren(...remarks.map((remark) => html("p", { class: "quiet" }, remark)));
      },
      (failure) => {
        const sentence = refusalsIn(failure)[0]?.sentence(true);
        // The fields that it speaks of are in there.
        lab.open ||= /--(void|ignore|by)/.test(sentence ?? "");
        blame(typed, sentence);
      },
    );
  }

  function draw() {
    const state = work.now();
    for (const { key, box } of [list, fakes, lies, genuine, voids, ignored, by]) {
      box.value = state[key];
    }
    if (typed.value !== state.typed) {
      typed.value = state.typed;
      blame(typed);
    }
    fake.value = state.fake;
    lab.open ||= Boolean(state.voids || state.by);
    nameOnly.checked = state.nameOnly;
    options.hidden =
      findPack("fakes")?.own !== false && !(state.fakes || state.lies || state.genuine || state.nameOnly);
  }

  return { element, draw };
}
