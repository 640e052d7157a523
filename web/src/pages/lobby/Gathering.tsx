import "./gathering.css";
import { useApi } from "../../net/api";
import type { Deck } from "../../protocol";
import { botLabel } from "../../table/bots";
import type { Session } from "../../table/session";
import { local, t } from "../../ui/i18n";
import { Portrait } from "../../ui/Portrait";
import { classes, SeatName } from "../../ui/widgets";
import { CodeAndQr, LoopbackHint, usePublicLink } from "../common/Share";

const MOST_DRAWN_LARGE = 6;

/** The lobby on a TV: the code on the notice board, and everybody who has come so far. */
export function Gathering({ session }: { session: Session }) {
  const { code, seats, host, pack, edition } = session.table;
  const link = usePublicLink(`t/${code}`);
  const decks = useApi<Deck[]>(`tables/${code}/decks?pack=${pack?.id ?? edition}`);
  const guests = [...seats.entries()].filter(([, seat]) => seat.name);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: on a small screen it scrolls, so a keyboard must reach it
    <main class="gathering outdoors" tabIndex={0}>
      <div class="notice-board">
        <section class="panel pinned">
          {link && <CodeAndQr code={code} link={link} />}
          {link && <LoopbackHint link={link} />}
        </section>
      </div>
      <section class={classes("guests", guests.length > MOST_DRAWN_LARGE && "many")}>
        <h2>{t("lobby-waiting", { who: session.nameOf(host) })}</h2>
        <ol>
          {guests.map(([index, seat]) => {
            const deck = (seat.own_deck as Deck) ?? decks?.find(({ id }) => id === seat.deck);
            return (
              <li key={index} class="panel">
                <Portrait seat={index} />
                <p>
                  <SeatName seat={index} name={session.nameOf(index)} />
                  {deck && <small>{local(deck.name)}</small>}
                  {seat.bot && <small>{botLabel(seat.bot)}</small>}
                </p>
              </li>
            );
          })}
          {guests.length < MOST_DRAWN_LARGE && <li class="vacancy">{t("lobby-next-guest")}</li>}
        </ol>
      </section>
    </main>
  );
}
