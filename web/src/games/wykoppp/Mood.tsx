import type { Session } from "../../table/session";
import { isShared } from "../../table/sharedDevice";
import { Die } from "../../ui/Die";
import { t } from "../../ui/i18n";
import { Icon, SeatName } from "../../ui/widgets";
import { NO_MOOD } from "./advance";
import type { Offers } from "./offers";

/** A glass for each seat on this device. An empty one stays, so that the others do not move. */
function Glasses({ session }: { session: Session }) {
  const { my_seats, chores, step } = session.table;
  return (
    <div class="glasses">
      {my_seats.map((seat) => {
        const isFull = chores.includes(seat);
        return (
          <button
            key={seat}
            type="button"
            name="empty_glass"
            disabled={!isFull}
            onClick={() => session.command("moves", { seat, step, moves: [["empty_glass"]] })}
          >
            <bdi>{isShared(session.table) ? session.nameOf(seat) : t("wykoppp-glass")}</bdi>
            <small>
              <Icon name="glass-shot" />
              {isFull ? t("wykoppp-glass-full") : t("wykoppp-glass-empty")}
            </small>
          </button>
        );
      })}
    </div>
  );
}

/** Whose turn it is and in what mood, with the glasses if the table has them. */
export function Mood({ offers: { session, view } }: { offers: Offers }) {
  const values = { roll: view.mood, bonus: view.bonus_action ?? "" };
  const hasMood = view.mood !== NO_MOOD;
  const { options, my_seats } = session.table;
  return (
    <section class="mood">
      <Die roll={view.mood} />
      <div>
        <h2>
          <SeatName seat={view.active} name={session.nameOf(view.active)} />{" "}
          {hasMood && t("wykoppp-mood", values)}
        </h2>
        <small>{hasMood ? t("wykoppp-mood-effect", values) : "…"}</small>
      </div>
      {Boolean(options.glass) && my_seats.length > 0 && <Glasses session={session} />}
    </section>
  );
}
