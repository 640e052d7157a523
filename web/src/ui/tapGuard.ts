import { preference } from "./storage";

/** Whether this device guards its taps. Somebody quick with a mouse may turn it off. */
export const guardsTaps = preference("tap-guard", true);

// Longer than the gap in a double tap, and shorter than it takes to read a button and reach it.
const GUARD_MS = 450;
const FINGER_PX = 28;
const CONTROLS = "button, a, summary, [role=button], [type=checkbox]";
// When one of these changes, the control means something else.
const MEANINGS = ["name", "data-meaning", "disabled", "open"];

const changedAt = new WeakMap<Node, number>();
let lastTap: { control: Element; event: MouseEvent } | undefined;
let calming: number | undefined;

/** `<html data-guarding>` says that some tap might be ignored. */
function showGuard() {
  document.documentElement.toggleAttribute("data-guarding", true);
  clearTimeout(calming);
  calming = setTimeout(() => document.documentElement.removeAttribute("data-guarding"), GUARD_MS);
}

function noteChanges(changes: MutationRecord[]) {
  for (const { type, target, addedNodes } of changes) {
    for (const node of type === "attributes" ? [target] : addedNodes) {
      if (!(node instanceof Element) || node.matches("details")) continue;
      if (!node.matches(CONTROLS) && !node.querySelector(CONTROLS)) continue;
      changedAt.set(node, performance.now());
      showGuard();
    }
  }
}

function isFresh(node: Node | null, now: number): boolean {
  if (!node) return false;
  return now - (changedAt.get(node) ?? -Infinity) < GUARD_MS || isFresh(node.parentNode, now);
}

function isRepeat(control: Element, event: MouseEvent) {
  if (!lastTap || event.timeStamp - lastTap.event.timeStamp >= GUARD_MS) return false;
  if (control === lastTap.control) return !control.closest("[data-repeats]");
  const { clientX, clientY, detail } = lastTap.event;
  const distance = Math.hypot(event.clientX - clientX, event.clientY - clientY);
  return detail > 0 && event.detail > 0 && distance < FINGER_PX;
}

function judge(event: MouseEvent) {
  const target = event.target as Element;
  const control = target.matches("dialog") ? target : target.closest(CONTROLS);
  if (!control || !event.isTrusted || !guardsTaps.value) return;
  // Enter in a field clicks its form's button, and that is no slip.
  if (!event.detail && control !== document.activeElement) return;
  if (isRepeat(control, event) || isFresh(control, event.timeStamp)) {
    event.preventDefault();
    event.stopImmediatePropagation();
  } else {
    lastTap = { control, event };
    showGuard();
  }
}

/** For every control: a double tap is one tap, and one that is new or changed waits a moment. */
export function guardTaps(page: Element) {
  const watched = { subtree: true, childList: true, attributeFilter: MEANINGS };
  new MutationObserver(noteChanges).observe(page, watched);
  addEventListener("click", judge, { capture: true });
}
