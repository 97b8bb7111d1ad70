// A form, with the decision of the problem that is in it.

import { trial } from "./api.js";
import { fill, html } from "./dom.js";
import { newest } from "./errors.js";
import { statesOf } from "./layers.js";
import { decisionParts } from "./proof.js";
import { searchScene } from "./search-scene.js";

/**
 * @param {string} pack
 * @param {{ element: HTMLElement, read: () => string, showError: (failure: unknown) => void, clearErrors: () => void }} form
 * @param {(digest: import("./types.js").Digest) => void} [ondecided]
 */
export function trialBench(pack, form, ondecided) {
  const parts = decisionParts((problem) => {
    try {
      return form.read() === problem;
    } catch {
      return false;
    }
  });
  const scene = html("div", { class: "scene" });
  const run = newest(parts.answer);
  // The form comes first, so that it stays put under the pointer when the drawings change.
  const element = html(
    "div",
    { class: pack === "pouring" ? "bench form-beside" : "bench form-above" },
    parts.answer,
    html("div", { class: "setup" }, form.element),
    scene,
    html("div", { class: "side" }, parts.proof),
  );

  function decide() {
    return run(
      async () => {
        const problem = form.read();
        const source = trial(pack, problem);
        const digest = await source.digest();
        return { source, digest, search: await statesOf(digest, problem) };
      },
      ({ source, digest, search }) => {
        form.clearErrors();
        ondecided?.(digest);
        parts.show(digest, source);
        fill(scene, searchScene(digest, search));
      },
      (failure) => {
        parts.withdraw();
        fill(scene, pack === "pouring" && html("p", { class: "card quiet" }, "The form says what is wrong."));
        form.showError(failure);
      },
    );
  }

  return { element, answer: parts.answer, decide };
}
