// Chooses what a field that holds an object has: nothing, a new one of some type, or a fact from further up the form.

/** @import { Slot } from "./slot.js" */
/** @import { Schema } from "./types.js" */

import { html } from "./dom.js";
import { blankOf } from "./draft.js";
import { keysOf, partOf, textOf, withPart, withValueAt } from "./exact-json.js";
import { definitionOf, typesOf } from "./schema.js";
import { itemsIn } from "./slot.js";

/**
 * Returns nothing where there is no choice.
 * @param {{ label: string, schema: Schema, root: Schema, slot: Slot, required: boolean, facts: Slot }} wanted
 */
export function objectChooser({ label, schema, root, slot, required, facts }) {
  const value = slot.get() || undefined;
  const reference = partOf(value, "@ref");
  const types = typesOf(schema, root);
  const [where, ...path] = keysOf(slot.pointer);
  const all = itemsIn(facts);

  /** @param {number} position */
  function referTo(position) {
    const now = itemsIn(facts);
    const taken = JSON.stringify(now);
    let id = partOf(now[position], "@id");
    for (let n = position + 1; id === undefined; n++) {
      id = taken.includes(`"fact-${n}"`) ? undefined : `fact-${n}`;
    }
    const named = now.with(position, withPart(now[position], "@id", id));
    facts.change(withValueAt(named, path, { "@ref": id }));
  }

  const earlier = (where === "facts" ? all.slice(0, Number(path[0])) : []).flatMap((fact, position) => {
    const type = partOf(fact, "type");
    const number = all.slice(0, position + 1).filter((other) => partOf(other, "type") === type).length;
    const chosen = reference !== undefined && partOf(fact, "@id") === reference;
    return type && definitionOf(schema, root, fact)
      ? [{ words: `${type} ${number}, above`, chosen, choose: () => referTo(position) }]
      : [];
  });
  const elsewhere = reference !== undefined && !earlier.some(({ chosen }) => chosen);
  const choices = [
    ...(!required || !value
      ? [{ words: required ? "Choose…" : "None", chosen: !value, choose: () => slot.change(required ? "" : undefined) }]
      : []),
    ...earlier,
    ...(elsewhere ? [{ words: `The one named ${textOf(reference)}`, chosen: true, choose: () => {} }] : []),
    ...types.map(({ definition, implied }) => ({
      words: `A new ${definition.title}`,
      chosen: value !== undefined && reference === undefined && definitionOf(schema, root, value) === definition,
      choose: () => slot.change(blankOf(definition, root, !implied)),
    })),
  ];
  const list = html(
    "select",
    { class: "chooser", "aria-label": label, "data-key": slot.pointer },
    choices.map(({ words, chosen }) => html("option", { selected: chosen }, words)),
  );
  list.addEventListener("change", () => choices[list.selectedIndex]?.choose());
  return schema.anyOf && choices.length > 1 ? list : undefined;
}
