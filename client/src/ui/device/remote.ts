// A TV's remote control has arrows and OK. The arrows move the focus to the nearest control that way.

const DIRECTIONS: Record<string, number[]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** A control that lies straight ahead beats a nearer one off to the side. */
const SIDEWAYS_WEIGHT = 2;

function centre(element: Element) {
  const { left, top, width, height } = element.getBoundingClientRect();
  return [left + width / 2, top + height / 2];
}

export function steerByArrows(event: KeyboardEvent) {
  const direction = DIRECTIONS[event.key];
  const from = document.activeElement;
  if (!direction || !from || !document.documentElement.classList.contains("tv")) return;
  if (from.matches("textarea") || (direction[0] && from.matches("input[type=text], select"))) return;
  const [x, y] = centre(from);
  const [dx, dy] = direction;
  const scope = from.closest("dialog") ?? document;
  let best: HTMLElement | undefined;
  let shortest = Infinity;
  for (const control of scope.querySelectorAll<HTMLElement>("button:enabled, a, input, select, textarea")) {
    const [toX, toY] = centre(control);
    const along = (toX - x) * dx + (toY - y) * dy;
    const across = Math.abs((toX - x) * dy + (toY - y) * dx);
    const distance = along + SIDEWAYS_WEIGHT * across;
    if (along > 1 && control.offsetParent && distance < shortest) {
      best = control;
      shortest = distance;
    }
  }
  if (!best) return;
  event.preventDefault();
  best.focus();
}
