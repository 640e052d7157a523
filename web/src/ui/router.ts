import { signal } from "@preact/signals";
import { setAddress } from "./layers";

// The page's base is relative, so it is pinned before the address can change.
/** Where Remiza is served, which may be under a path. */
export const base = new URL(document.baseURI);
document.querySelector("base")?.setAttribute("href", base.href);

const here = () => location.pathname.slice(base.pathname.length);

/** The address within Remiza, such as "t/BXMT7K". */
export const path = signal(here());

addEventListener("popstate", () => {
  path.value = here();
});

/** The full URL of an address within Remiza. */
export const urlOf = (to: string) => new URL(to, base).href;

/** Opens another page without a reload. */
export function go(to: string) {
  setAddress(urlOf(to));
  path.value = here();
  scrollTo(0, 0);
}

/** Props for a link that does not reload the page. */
export const linkTo = (to: string) => ({
  href: urlOf(to),
  onClick(event: MouseEvent) {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    go(to);
  },
});
