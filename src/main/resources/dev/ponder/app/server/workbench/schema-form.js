// Draws the fields for a problem's facts, globals and time, from its pack's JSON Schema.

/** @import { Child } from "./dom.js" */
/** @import { Slot } from "./slot.js" */
/** @import { Schema } from "./types.js" */

import { button, html } from "./dom.js";
import { blankItem, blankOf, pairsOf } from "./draft.js";
import { isObject, partOf } from "./exact-json.js";
import { plainField } from "./fields.js";
import { note } from "./notes.js";
import { objectChooser } from "./object-chooser.js";
import { definitionOf, fieldsOf, kindOf, PAIRS, straysIn, typesOf } from "./schema.js";
import { itemsIn, part } from "./slot.js";
import { labelOf } from "./words.js";

/**
 * A button that adds stands above what it adds, so that it stays where it is.
 * @param {Schema} root
 * @param {Slot} draft
 * @returns {Child[]}
 */
export function schemaFields(root, draft) {
  const facts = part(draft, "facts");
  const factSchema = root.properties?.facts?.items ?? {};

  /**
   * @param {string} label
   * @param {Schema} schema
   * @param {Slot} slot
   * @param {boolean} required
   * @returns {HTMLElement}
   */
  function field(label, schema, slot, required) {
    const kind = kindOf(schema, root, slot.get());
    switch (kind) {
      case "list":
        return list(label, schema.items ?? {}, slot);
      case "map":
        return map(label, /** @type {Schema} */ (schema.additionalProperties), slot);
      case "object":
        return group(label, slot, objectChooser({ label, schema, root, slot, required, facts }), fields(schema, slot));
      default:
        return plainField({ label, schema, kind, slot, required });
    }
  }

  /**
   * @param {Schema} schema
   * @param {Slot} slot
   */
  function fields(schema, slot) {
    const value = slot.get() ?? (schema.anyOf ? undefined : {});
    const definition = isObject(value) && !("@ref" in value) ? definitionOf(schema, root, value) : undefined;
    return (
      definition &&
      html(
        "div",
        { class: "fields" },
        fieldsOf(definition).map((each) =>
          field(labelOf(each.name), each.schema, part(slot, each.name), each.required),
        ),
        strays(definition, slot),
      )
    );
  }

  /**
   * @param {Schema} definition
   * @param {Slot} slot
   */
  function strays(definition, slot) {
    const hint = "The rules have no such field. Empty it to leave it out.";
    return straysIn(definition, slot.get() ?? {})
      .map((label) => ({ label, slot: part(slot, label) }))
      .filter((stray) => stray.slot.get() !== undefined)
      .map((stray) => plainField({ ...stray, schema: {}, kind: "any", required: false, hint }));
  }

  /**
   * @param {string} label
   * @param {Schema} schema of each item
   * @param {Slot} slot
   */
  function list(label, schema, slot) {
    const rows = itemsIn(slot).map((_, i) => {
      const name = `${label} ${i + 1}`;
      return html("div", { class: "item" }, field(name, schema, part(slot, i), true), remover(name, slot, i));
    });
    return group(
      label,
      slot,
      adder(label, slot, () => blankItem(schema, root)),
      rows,
    );
  }

  /**
   * @param {string} label
   * @param {Schema} schema of each value
   * @param {Slot} slot
   */
  function map(label, schema, slot) {
    const pairs = part({ ...slot, get: () => ({ [PAIRS]: pairsOf(slot.get()) }) }, PAIRS);
    const rows = itemsIn(pairs).map((_, i) =>
      html(
        "div",
        { class: "item" },
        html(
          "div",
          { class: "fields" },
          field(`Name ${i + 1}`, { type: "string" }, part(part(pairs, i), 0), true),
          field(`Value ${i + 1}`, schema, part(part(pairs, i), 1), true),
        ),
        remover(`${label} ${i + 1}`, pairs, i),
      ),
    );
    return group(
      label,
      slot,
      adder(label, pairs, () => ["", blankItem(schema, root)]),
      rows,
    );
  }

  /**
   * @param {unknown} value
   * @param {number} i
   */
  function fact(value, i) {
    const slot = part(facts, i);
    const type = partOf(value, "type");
    const alike = itemsIn(facts).filter((other) => partOf(other, "type") === type);
    const name = `${type ?? "Fact"}${alike.length > 1 ? ` ${alike.indexOf(value) + 1}` : ""}`;
    const body = fields(factSchema, slot) ?? plainField({ label: name, schema: {}, kind: "any", slot, required: true });
    return group(name, slot, remover(name, facts, i), body);
  }

  const adders = typesOf(factSchema, root).map(({ definition }) =>
    button(`Add ${definition.title}`, () => facts.change([...itemsIn(facts), blankOf(definition, root, true)])),
  );
  const { globals, asOf = {} } = root.properties ?? {};
  const time = part(draft, "asOf");
  return [
    adders.length > 0 && html("div", { class: "row" }, adders),
    ...itemsIn(facts).map(fact),
    globals && field("Globals", globals, part(draft, "globals"), true),
    html(
      "div",
      { class: "fields" },
      plainField({
        label: "As of",
        schema: asOf,
        kind: kindOf(asOf, root, time.get()),
        slot: time,
        required: false,
        hint: "In UTC; if left empty, now",
      }),
      strays(root, draft),
    ),
  ];
}

/**
 * @param {string} label
 * @param {Slot} slot
 * @param {Child} control stands beside its name
 * @param {Child | Child[]} body
 */
function group(label, slot, control, body) {
  const element = html("div", { class: "group", role: "group", "aria-label": label, "data-pointer": slot.pointer });
  element.append(
    html("div", { class: "heading" }, html("b", {}, label), note([element]), control),
    html("div", {}, body),
  );
  return element;
}

/**
 * @param {string} label
 * @param {Slot} slot of a list
 * @param {() => unknown} blank
 */
function adder(label, slot, blank) {
  return button("Add", () => slot.change([...itemsIn(slot), blank()]), {
    "data-key": `add ${slot.pointer}`,
    "aria-label": `Add to ${label}`,
  });
}

/**
 * It has no key, so that the keyboard's focus does not pass to the next one.
 * @param {string} name
 * @param {Slot} slot of a list
 * @param {number} position
 */
export function remover(name, slot, position) {
  const remove = () => slot.change(itemsIn(slot).toSpliced(position, 1), `Removed ${name}. Undo brings it back.`);
  return button("✕", remove, { class: "remove", "data-key": undefined, "aria-label": `Remove ${name}` });
}
