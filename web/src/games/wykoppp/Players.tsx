import { t } from "../../ui/i18n";
import { Portrait } from "../../ui/Portrait";
import { classes, Icon, SeatName, Ticking } from "../../ui/widgets";
import type { Offers } from "./offers";

const MOST_IN_A_ROW = 5;

/** Everybody's score, in seat order and all in sight. A tap shows `only` that player's finds. */
export function Players(props: { offers: Offers; only?: number; setOnly(seat?: number): void }) {
  const { view, session, offer, request } = props.offers;
  const seats = view.players.length;
  const columns = Math.ceil(seats / Math.ceil(seats / MOST_IN_A_ROW));
  // The first release's replays have no ranks.
  const leads = (seat: number) => view.ranks?.[seat] === 1 && view.ranks.some((rank) => rank > 1);
  return (
    <ul class={classes("players", columns > 3 && "tight")} style={{ "--columns": columns }}>
      {view.players.map((player, seat) => {
        const ban = request === "ban" ? offer("admin", "ban", seat) : undefined;
        const isOnly = props.only === seat;
        const isActive = seat === view.active && !view.result;
        return (
          <li key={seat}>
            <button
              type="button"
              data-seat={seat}
              class={classes(
                isActive && "active",
                ban && "lit",
                player.out && "out",
                seat === view.seat && "me",
              )}
              aria-current={isActive}
              aria-pressed={ban ? undefined : isOnly}
              onClick={ban ?? (() => props.setOnly(isOnly ? undefined : seat))}
            >
              <Portrait seat={seat} />
              <span class="who">
                <SeatName seat={seat} name={session.nameOf(seat)} />
                {seat === view.seat && <small> ({t("lobby-you")})</small>}
              </span>
              <small role="img" aria-label={t("wykoppp-followers", { amount: player.followers })}>
                <Icon name="three-friends" /> {player.followers}
              </small>
              <b>
                {leads(seat) && (
                  <span class="lead-star" role="img" aria-label={t("wykoppp-leads")}>
                    ★
                  </span>
                )}
                <Ticking value={player.score} />
              </b>
              {player.banned && <span class="badge">{t("wykoppp-banned")}</span>}
            </button>
          </li>
        );
      })}
    </ul>
  );
}
