import { gameOf } from "../../../games";
import type { Result } from "../../../protocol";
import type { Session } from "../../../table/session";
import { t } from "../../../ui/i18n";
import { Portrait } from "../../../ui/Portrait";
import { classes, Icon, SeatName } from "../../../ui/widgets";
import { Chart } from "./Chart";

const MOST_IN_ONE_COLUMN = 6;

/** A finished game's story in three columns: who fell, where it turned, and the honours. */
export function Report({ session }: { session: Session }) {
  const { table } = session;
  const game = gameOf(table.game);
  const { result, ranks } = table.view as { result: Result; ranks: number[] };
  const { fates, fallen, chart, turningPoint, awards } = game.ending(session);
  const name = (seat: number) => <SeatName seat={seat} name={session.nameOf(seat)} />;
  const standings = [...ranks.entries()].sort(
    ([one, a], [other, b]) => a - b || fallen.indexOf(other) - fallen.indexOf(one),
  );
  return (
    <div class={classes("report", ranks.length > MOST_IN_ONE_COLUMN && "populous")}>
      <section>
        <h3>{t("story-standings")}</h3>
        <ol class="standings">
          {standings.map(([seat, rank]) => (
            <li key={seat} value={rank} class={classes(game.isOut(table, seat) && "toppled")}>
              <Portrait seat={seat} />
              <p>
                {name(seat)} <span class="fate">{fates[seat]}</span>
              </p>
            </li>
          ))}
        </ol>
      </section>
      <section>
        <h3>{turningPoint ? t("story-turning-point") : t("story-course")}</h3>
        {turningPoint && <p class="turning-point">{turningPoint.text}</p>}
        <Chart
          title={t(`${game.id}-chart`)}
          points={chart}
          winners={result.winners}
          marked={turningPoint?.index}
        />
      </section>
      {awards.length > 0 && (
        <section>
          <h3>{t("story-awards")}</h3>
          <ul class="awards">
            {awards.map((award) => (
              <li key={award.name}>
                <span class="rosette">
                  <Icon name={award.icon} />
                </span>
                <p>
                  <b>{t(`award-${award.name}`)}</b> {name(award.seat)}{" "}
                  {t(`award-${award.name}-for`, { amount: award.amount })}
                </p>
              </li>
            ))}
          </ul>
        </section>
      )}
    </div>
  );
}
