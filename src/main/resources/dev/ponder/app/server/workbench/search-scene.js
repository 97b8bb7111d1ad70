// What a search found: the vessels if there are any, the plan or why there is none, and the layers.

/** @import { Digest, PouringProblem } from "./types.js" */

import { card, html } from "./dom.js";
import { partOf } from "./exact-json.js";
import { layersCard, statesOf } from "./layers.js";
import { player } from "./player.js";
import { vesselDrawing } from "./vessels.js";

/** @param {Digest} digest */
export async function searchScene(digest) {
  const search = await statesOf(digest);
  const { moves = [], status } = digest.answer;
  const problem = partOf(digest.problem, "vessels") ? /** @type {PouringProblem} */ (digest.problem) : undefined;
  const vessels = problem && vesselDrawing(problem);
  const layers = digest.layers?.length ? layersCard(digest, search, (made) => plan.jump(made)) : undefined;
  const plan = player(moves, (made) => {
    vessels?.show(moves[made - 1]);
    layers?.show(made);
  });
  plan.jump(0);
  const marked = vessels?.element.querySelector(".goal");
  return [
    (vessels || moves.length > 0) &&
      card(
        vessels ? "The vessels" : "The plan",
        vessels?.element,
        marked && html("p", { class: "quiet hint" }, "The dashed lines mark the goal."),
        moves.length > 0 && plan.element,
      ),
    status === "impossible" && argument(digest),
    layers?.element,
  ];
}

/** @param {Digest} digest */
function argument({ groups, layers }) {
  return card(
    "Why it cannot be done",
    html(
      "ol",
      { class: "argument" },
      groups.slice(-12).map((group) => html("li", {}, group.text)),
    ),
    !layers && html("p", { class: "quiet" }, "The argument holds for every plan, so no search was needed."),
  );
}
