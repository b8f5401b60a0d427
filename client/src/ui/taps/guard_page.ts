// Guards the page against slips: it shows each render and each click to a `TapFilter`, and drops the clicks
// that it rejects.
import { options } from "preact";
import { browserClock } from "../../net/clock.ts";
import { type Snapshot, TapFilter } from "./tap_filter.ts";

/** `dialog` is listed because a tap on the backdrop arrives as a tap on the dialog. */
const CONTROLS = "button:enabled, a, summary, input[type=file], dialog";

export function guardTaps() {
  // Tests switch it off, as they tap faster than anyone can read.
  if (getComputedStyle(document.documentElement).getPropertyValue("--tap-guard").trim() === "off") return;
  const filter = new TapFilter<Element>(browserClock);

  // Looking just before and after a render leaves out scrolling and animations, which surprise nobody.
  options.debounceRendering = (render) =>
    queueMicrotask(() => {
      const before = snapshot();
      render();
      filter.screenChanged(before, snapshot());
    });

  // Enter in a field arrives here too, as a click on its form's button.
  addEventListener("click", (event) => {
    const control = controlOf(event.target);
    if (!control) return;
    const point = event.detail > 0 ? { x: event.clientX, y: event.clientY } : undefined;
    if (filter.admits({ control, point, repeats: !!control.closest("[data-repeats]") })) return;
    event.preventDefault();
    event.stopPropagation();
  }, true);

  addEventListener("input", ({ target }) => {
    const submit = target instanceof Element && target.closest("form")?.querySelector("[type=submit]");
    if (submit) filter.typedFor(submit);
  }, true);

  // A key that is held down presses once.
  addEventListener("keydown", (event) => {
    const presses = event.key === "Enter" && !(event.target instanceof HTMLTextAreaElement);
    if (presses && event.repeat) event.preventDefault();
  }, true);
}

function controlOf(target: EventTarget | null): Element | null {
  const control = target instanceof Element ? target.closest(CONTROLS) : null;
  return control?.matches("dialog") && control !== target ? null : control;
}

/** What an open dialog covers is left out, and so counts as new when the dialog closes. */
function snapshot(): Snapshot<Element> {
  const dialog = [...document.querySelectorAll("dialog[open]")].pop();
  const controls = dialog
    ? [dialog, ...dialog.querySelectorAll(CONTROLS)]
    : document.querySelectorAll(CONTROLS);
  return new Map([...controls].map((control) => {
    const meaning = control.getAttribute("aria-label") ?? control.textContent ?? "";
    return [control, { meaning, box: control.getBoundingClientRect() }];
  }));
}
