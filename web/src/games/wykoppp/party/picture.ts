// The evening's front page as a picture. A canvas needs no secure context, and draws text as text.
import type { Session } from "../../../table/session";
import { language, t } from "../../../ui/i18n";
import { eveningOf } from "./evening";
import { partsOf, say, textOf } from "./party";

const WIDTH = 1080;
const MARGIN = 48;
const INNER = WIDTH - 2 * MARGIN;
const [BLUE, ORANGE, NAVY, GREY] = ["#1d5c8c", "#ff9a2e", "#172e3f", "#4c5862"];
const [DISPLAY, BOLD, PLAIN] = [
  '400 1px "Alfa Slab One"',
  '600 1px "Barlow Condensed"',
  "500 1px Barlow",
];

interface Style {
  font: string;
  size: number;
  colour: string;
}

/** Lays a page out from the top. What it draws is queued, since a card's height is known last. */
class Page {
  readonly canvas = document.createElement("canvas");
  private readonly pen = this.canvas.getContext("2d") as CanvasRenderingContext2D;
  private readonly grounds: (() => void)[] = [];
  private readonly words: (() => void)[] = [];

  box(colour: string, x: number, y: number, width: number, height: number) {
    this.grounds.push(() =>
      this.fill(colour, new Path2D(`M${x} ${y}h${width}v${height}h${-width}z`)),
    );
  }

  blade(x: number, y: number, votes: number) {
    this.grounds.push(() => this.fill(ORANGE, new Path2D(`M${x} ${y}h96v68l-48 40l-48 -40z`)));
    const style = { font: DISPLAY, size: 48, colour: "#331a00" };
    this.text([String(votes)], style, x + 48 - this.measure(String(votes), style) / 2, y + 10, 96);
  }

  /** Wraps the parts, of which the second is highlighted, and returns where they end. */
  text(parts: readonly string[], style: Style, left: number, top: number, width: number) {
    const height = style.size * 1.2;
    let [x, y] = [left, top];
    parts.forEach((part, index) => {
      const pieces = part
        .split(/( )/)
        .flatMap((word) => (this.measure(word, style) > width ? [...word] : [word]));
      for (const piece of pieces) {
        const length = this.measure(piece, style);
        if (piece !== " " && x + length > left + width) [x, y] = [left, y + height];
        const [atX, atY] = [x, y];
        this.words.push(() => {
          this.pen.fillStyle = "#ffe8a3";
          if (index === 1) this.pen.fillRect(atX, atY + 2, length + 1, height - 2);
          this.use(style).fillText(piece, atX, atY + style.size * 0.95);
        });
        x += length;
      }
    });
    return y + height;
  }

  paint(height: number) {
    Object.assign(this.canvas, { width: WIDTH, height });
    this.pen.fillStyle = "#e8edf1";
    this.pen.fillRect(0, 0, WIDTH, height);
    for (const draw of [...this.grounds, ...this.words]) draw();
  }

  private fill(colour: string, shape: Path2D) {
    this.pen.fillStyle = colour;
    this.pen.fill(shape);
  }

  private use({ font, size, colour }: Style) {
    return Object.assign(this.pen, {
      font: `${font.replace("1px", `${size}px`)}, sans-serif`,
      fillStyle: colour,
    });
  }

  private measure(text: string, style: Style) {
    return this.use(style).measureText(text).width;
  }
}

/** A PNG, as tall as the evening needs. */
export async function drawFrontPage(session: Session) {
  await Promise.all([DISPLAY, BOLD, PLAIN].map((font) => document.fonts.load(font, "aż")));
  const { verdict, stories, awards, standings } = eveningOf(session);
  const page = new Page();
  const small = { font: PLAIN, size: 28, colour: GREY };
  const date = new Date().toLocaleDateString(language.value, { dateStyle: "long" });
  page.box(BLUE, 0, 0, WIDTH, 170);
  page.text([t("wykoppp-title")], { font: DISPLAY, size: 76, colour: "#fff" }, MARGIN, 18, INNER);
  page.text([`${say("evening")} · ${date}`], { ...small, colour: "#fff" }, MARGIN, 116, INNER);
  let y = page.text([verdict], { font: DISPLAY, size: 56, colour: NAVY }, MARGIN, 200, INNER);
  const scores = standings.map(({ seat, score }) => `${session.nameOf(seat)}:\u00a0${score}`);
  y = page.text([scores.join(" · ")], small, MARGIN, y + 4, INNER) + 28;

  stories.forEach(({ find, seat }, index) => {
    const [left, width] = [MARGIN + 144, INNER - 168];
    const style = { font: BOLD, size: index ? 42 : 58, colour: BLUE };
    let end = page.text(partsOf(session, find.id), style, left, y + 20, width);
    end = page.text([session.nameOf(seat)], { ...small, colour: NAVY }, left, end + 6, width);
    for (const line of find.lines) {
      const said = `${session.nameOf(line.seat)}: ${textOf(session, `comment-${line.id}`)}`;
      end = page.text([said], small, left + 24, end + 4, width - 24);
    }
    end = Math.max(end + 20, y + 152);
    page.box("#fff", MARGIN, y, INNER, end - y);
    page.blade(MARGIN + 24, y + 24, find.votes);
    y = end + 18;
  });

  const half = (INNER - 18) / 2;
  for (let first = 0; first < awards.length; first += 2) {
    const ends = awards.slice(first, first + 2).map(({ title, seat, why }, column) => {
      const [left, width] = [MARGIN + column * (half + 18) + 22, half - 44];
      let end = page.text(
        [title],
        { font: DISPLAY, size: 28, colour: ORANGE },
        left,
        y + 18,
        width,
      );
      end = page.text(
        [session.nameOf(seat)],
        { font: BOLD, size: 42, colour: "#fff" },
        left,
        end,
        width,
      );
      return page.text([why], { ...small, size: 25, colour: "#d5e0e8" }, left, end, width) + 20;
    });
    const end = Math.max(...ends);
    for (const column of ends.keys())
      page.box(NAVY, MARGIN + column * (half + 18), y, half, end - y);
    y = end + 18;
  }
  page.paint(y + MARGIN - 18);
  return new Promise<Blob>((done) => page.canvas.toBlob((blob) => done(blob as Blob)));
}
