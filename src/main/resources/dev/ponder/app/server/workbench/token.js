// The bearer token, which is kept only for as long as the tab is.

import { field, html, prevented } from "./dom.js";

const KEY = "ponder-token";

/** @type {Promise<void> | undefined} */
let asking;

export function needsToken() {
  return document.documentElement.dataset.needsToken === "true";
}

/** Returns the token, or "" if the service needs none. */
export async function token() {
  if (needsToken() && !sessionStorage.getItem(KEY)) {
    await askForToken("");
  }
  return sessionStorage.getItem(KEY) ?? "";
}

/**
 * Asks in a dialog, so that the page under it keeps what was typed. All the requests that wait share one.
 * @param {string} refused the token that the service would not take, if any
 */
export async function askForToken(refused) {
  if ((sessionStorage.getItem(KEY) ?? "") === refused) {
    asking ??= new Promise((resolve) => showDialog(refused, resolve));
    await asking;
    asking = undefined;
  }
}

/**
 * @param {string} refused
 * @param {() => void} done
 */
function showDialog(refused, done) {
  const input = html("input", {
    name: "token",
    type: "password",
    required: true,
    pattern: " *[!-~]+ *",
    title: "ASCII letters, digits or signs, with no spaces",
    autocomplete: "off",
    value: refused,
    "aria-invalid": Boolean(refused),
  });
  const submit = prevented(() => {
    sessionStorage.setItem(KEY, input.value.trim());
    dialog.remove();
    done();
  });
  /** @type {HTMLDialogElement} */
  const dialog = html(
    "dialog",
    { "aria-label": "Token", onclose: () => dialog.isConnected && dialog.showModal() },
    html(
      "form",
      { onsubmit: submit },
      html("h1", {}, "This service needs a token"),
      html("p", { class: "quiet" }, "Whoever runs the service can give you one. Only this tab keeps it."),
      field("Token", input),
      refused && html("p", { class: "error", role: "alert" }, "The service refused that token."),
      html("button", { class: "primary" }, "Open the workbench"),
    ),
  );
  document.body.append(dialog);
  dialog.showModal();
  input.select();
}
