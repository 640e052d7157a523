// The open dialogs. The top one shows the toasts, and Back closes it.
import { signal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";

type Layer = { current: () => void };

/** From the bottom up. */
export const layers = signal<Layer[]>([]);

// Dialogs share one spare entry in the history, at the page's own address. It outlives them,
// because taking it off is asynchronous and would race with a link that is being followed.
const isAtSpareEntry = () => history.state === "dialog";
let spareAt = isAtSpareEntry() ? location.href : undefined;

function addSpareEntry() {
  if (!isAtSpareEntry()) history.pushState("dialog", "");
  spareAt = location.href;
}

addEventListener("popstate", () => {
  const isBack = spareAt === location.href && !isAtSpareEntry();
  const top = layers.value.at(-1);
  spareAt = isAtSpareEntry() ? location.href : undefined;
  if (!isBack) return;
  if (!top) return history.back();
  addSpareEntry(); // for a dialog beneath, or one that refuses to close
  top.current();
});

/** Changes the address. A new entry takes the place of the spare one, so Back never stops there. */
export function setAddress(url: string, isNewEntry = true) {
  history[isNewEntry && !isAtSpareEntry() ? "pushState" : "replaceState"](null, "", url);
  spareAt = undefined;
}

/** Makes a component a layer for as long as it is rendered. Returns whether it is the top one. */
export function useLayer(close: () => void) {
  const layer = useRef(close);
  layer.current = close;
  useLayoutEffect(() => {
    layers.value = [...layers.peek(), layer];
    addSpareEntry();
    return () => {
      layers.value = layers.peek().filter((each) => each !== layer);
    };
  }, []);
  return layers.value.at(-1) === layer;
}
