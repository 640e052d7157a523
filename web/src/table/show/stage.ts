import "./stage.css";
import { type ComponentChild, render } from "preact";

export interface Point {
  x: number;
  y: number;
}

/** In milliseconds at the usual speed. */
export interface Timing {
  ms: number;
  delay?: number;
  easing?: string;
  /** Keeps the last keyframe until the next beat, which will take the element away. */
  holds?: boolean;
}

/** Keyframes that are given a way to move a point so that the whole prop is on the screen. */
type FittedKeyframes = (fit: (point: Point) => Point) => Keyframe[];

const MARGIN_PX = 6;

const within = (middle: number, size: number, room: number) =>
  Math.max(size / 2 + MARGIN_PX, Math.min(middle, room - size / 2 - MARGIN_PX));

/** The middle of an element, or of the screen. */
export function centreOf(element?: Element): Point {
  if (!element) return { x: innerWidth / 2, y: innerHeight * 0.42 };
  const { left, top, width, height } = element.getBoundingClientRect();
  return { x: left + width / 2, y: top + height / 2 };
}

/** A transform that puts a prop's middle at a point. */
export const at = ({ x, y }: Point, more = "") =>
  `translate(${x}px, ${y}px) translate(-50%, -50%) ${more}`;

/** A layer over the page on which beats draw. Whatever they start, it can end at once. */
export class Stage {
  private readonly layer = document.createElement("div");
  private readonly running = new Set<Animation>();
  private held: Animation[] = [];
  private speed = 1;
  /** The size of the props' font, in pixels. */
  em = 16;

  constructor() {
    this.layer.className = "stage";
    this.layer.setAttribute("aria-hidden", "true");
  }

  /** Starts a beat. */
  begin(speed: number) {
    this.speed = speed;
    this.release();
    if (!this.layer.isConnected) document.body.append(this.layer);
    this.em = Number.parseFloat(getComputedStyle(this.layer).fontSize);
  }

  /** Lets go of what the last beat held. */
  release() {
    for (const animation of this.held.splice(0)) animation.cancel();
  }

  /** The first element of the page that is on the screen, trying the selectors in order. */
  find(...selectors: string[]) {
    for (const selector of selectors) {
      for (const element of document.querySelectorAll<HTMLElement>(`#app ${selector}`)) {
        const { width, top, bottom, left, right } = element.getBoundingClientRect();
        if (width && bottom > 0 && right > 0 && top < innerHeight && left < innerWidth) {
          return element;
        }
      }
    }
    return undefined;
  }

  /** Moves an element of the page, which is afterwards as it was. */
  animate(element: Element | null | undefined, keyframes: Keyframe[], timing: Timing) {
    const animation = element?.animate(keyframes, {
      duration: timing.ms / this.speed,
      delay: (timing.delay ?? 0) / this.speed,
      easing: timing.easing ?? "ease-out",
      fill: timing.holds ? "both" : "backwards",
    });
    if (!animation) return undefined;
    this.running.add(animation);
    for (const ending of ["finish", "cancel"]) {
      animation.addEventListener(ending, () => this.running.delete(animation));
    }
    if (timing.holds) this.held.push(animation);
    return animation;
  }

  /** Draws something for as long as its keyframes last. They place it with `at`. */
  prop(content: ComponentChild, keyframes: Keyframe[] | FittedKeyframes, timing: Timing) {
    const prop = document.createElement("div");
    prop.className = "prop";
    render(content, prop);
    this.layer.append(prop);
    const fit = ({ x, y }: Point) => ({
      x: within(x, prop.offsetWidth, innerWidth),
      y: within(y, prop.offsetHeight, innerHeight),
    });
    const path = Array.isArray(keyframes) ? keyframes : keyframes(fit);
    const animation = this.animate(prop, path, timing);
    for (const ending of timing.holds ? ["cancel"] : ["finish", "cancel"]) {
      animation?.addEventListener(ending, () => {
        render(null, prop);
        prop.remove();
      });
    }
    return prop;
  }

  clear() {
    for (const animation of [...this.running, ...this.held.splice(0)]) animation.cancel();
    this.layer.replaceChildren();
    this.layer.remove();
  }
}
