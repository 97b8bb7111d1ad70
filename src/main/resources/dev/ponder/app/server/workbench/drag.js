// Drags a coin with a mouse or a pen. A finger scrolls the page, and taps instead.

import { html } from "./dom.js";

const LEAST_PIXELS = 6;

/**
 * @param {EventTarget | null} target
 * @param {string} attribute
 */
export function nearest(target, attribute) {
  return target instanceof Element ? target.closest(`[${attribute}]`)?.getAttribute(attribute) : undefined;
}

/**
 * @param {HTMLElement} scene has elements with data-coin, and with data-pan
 * @param {(coin: string, pan: "left" | "right" | undefined) => void} drop
 */
export function enableDragging(scene, drop) {
  scene.addEventListener("pointerdown", (down) => {
    const coin = nearest(down.target, "data-coin");
    if (!coin || down.button !== 0 || down.pointerType === "touch") {
      return;
    }
    const ghost = html("div", { class: "ghost", "aria-hidden": true }, coin);
    const drag = new AbortController();
    const { signal } = drag;
    const end = () => {
      drag.abort();
      ghost.remove();
      scene.classList.remove("dragging");
    };
    const move = (/** @type {PointerEvent} */ event) => {
      if (ghost.isConnected || Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY) > LEAST_PIXELS) {
        scene.classList.add("dragging");
        ghost.style.translate = `${event.clientX}px ${event.clientY}px`;
        document.body.append(ghost);
      }
    };
    const release = (/** @type {PointerEvent} */ event) => {
      const dragged = ghost.isConnected;
      const under = document.elementFromPoint(event.clientX, event.clientY);
      end();
      // Let go where it was picked up, it is a click.
      if (dragged && nearest(under, "data-coin") !== coin) {
        const pan = nearest(under, "data-pan");
        drop(coin, pan === "left" || pan === "right" ? pan : undefined);
      }
    };
    addEventListener("pointermove", move, { signal });
    addEventListener("pointerup", release, { signal });
    addEventListener("pointercancel", end, { signal });
  });
}
