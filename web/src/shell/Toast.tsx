import { signal } from "@preact/signals";

const SHOWN_MS = 5000;
const message = signal("");
let timer: number | undefined;

export function toast(text: string) {
  message.value = text;
  clearTimeout(timer);
  timer = setTimeout(() => {
    message.value = "";
  }, SHOWN_MS);
}

export function Toast() {
  return <div role="alert">{message.value && <p class="toast">{message.value}</p>}</div>;
}
