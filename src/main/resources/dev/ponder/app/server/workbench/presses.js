// A double click, a double tap or a held Enter is one press, whatever has come under the pointer after the first.

const TAP_MILLIS = 400;
const TAP_PIXELS = 12;

/** Only a button with data-repeats takes each of them, and only if it took the first. */
export function pressOnce() {
  /** @type {{ control: Element | null, time: number, x: number, y: number } | undefined} */
  let last;
  let touched = false;

  const controlOf = (/** @type {Event} */ { target }) =>
    target instanceof Element ? target.closest("button, a") : null;

  /**
   * @param {Event} event
   * @param {Element | null | undefined} first
   */
  function dropRepeat(event, first) {
    const control = controlOf(event);
    if (control && !(control === first && control.hasAttribute("data-repeats"))) {
      event.preventDefault();
      event.stopPropagation();
    }
  }

  /** @param {MouseEvent} event */
  function click(event) {
    // Not every phone counts its taps.
    const tappedAgain =
      touched &&
      last &&
      event.timeStamp - last.time < TAP_MILLIS &&
      Math.hypot(event.clientX - last.x, event.clientY - last.y) < TAP_PIXELS;
    if (event.detail > 1 || (event.detail === 1 && tappedAgain)) {
      dropRepeat(event, last?.control);
    }
    last = { control: controlOf(event), time: event.timeStamp, x: event.clientX, y: event.clientY };
  }

  const first = { capture: true };
  addEventListener("pointerdown", ({ pointerType }) => (touched = pointerType === "touch"), first);
  addEventListener("click", click, first);
  addEventListener(
    "keydown",
    (event) => event.repeat && event.key === "Enter" && dropRepeat(event, last?.control),
    first,
  );
}
