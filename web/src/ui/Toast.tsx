import { signal } from "@preact/signals";

const SHOWN_MS = 5000;
const message = signal("");
let timer: number | undefined;

/** Shows a message for a few seconds, in place of the last. */
export function toast(text: string) {
  message.value = text;
  clearTimeout(timer);
  timer = setTimeout(() => {
    message.value = "";
  }, SHOWN_MS);
}

/** Where toasts appear. A dialog covers the page, so the top one has its own. */
export function Toast() {
  return <div role="alert">{message.value && <p class="toast">{message.value}</p>}</div>;
}
