import { useState } from "preact/hooks";
import { gameOf } from "../../../games";
import { api, report } from "../../../net/api";
import type { Seated } from "../../../protocol";
import { botLabel } from "../../../table/bots";
import type { LiveSession } from "../../../table/liveSession";
import { t } from "../../../ui/i18n";
import { SeatName, SureButton } from "../../../ui/widgets";
import { RenameButton } from "../../common/RenameButton";
import { LinkField, QrCode, usePublicLink } from "../../common/Share";

function SeatLink({ code, token }: { code: string; token: string }) {
  const link = usePublicLink(`t/${code}#seat=${token}`);
  if (!link) return null;
  return (
    <div class="seat-link">
      <small>{t("people-link-hint")}</small>
      <QrCode link={link} />
      <LinkField link={link} label={t("people-link")} />
    </div>
  );
}

function Person({ session, index }: { session: LiveSession; index: number }) {
  const { table, code, isHost } = session;
  const [token, setToken] = useState<string>();
  const seat = table.seats[index];
  const who = session.nameOf(index);
  const isMine = table.my_seats.includes(index);
  const isPlaying = table.status === "playing" && !gameOf(table.game).isOut(table, index);
  const notes = [
    isMine && t("lobby-you"),
    index === table.host && t("lobby-host"),
    seat?.bot && botLabel(seat.bot),
    seat?.away && t("people-away"),
    seat?.covered && t("people-covered"),
  ];
  const relink = () =>
    api<Seated>(`tables/${code}/relink`, { target: index, when_used: isMine }, session.token).then(
      (seated) => setToken(seated.token),
      report,
    );
  const command = (type: string) => () => session.command(type, { target: index });
  return (
    <li>
      <span class="who">
        <SeatName seat={index} name={who} /> <small>{notes.filter(Boolean).join(", ")}</small>
      </span>
      {!seat?.bot && (isMine || isHost) && table.status === "playing" && (
        <RenameButton session={session} seat={index} />
      )}
      {!seat?.bot && (isMine || isHost) && (
        <div class="buttons">
          {isPlaying && !seat?.covered && (isMine || seat?.away) && (
            <button type="button" name="cover" onClick={command("cover")}>
              {t("people-cover", { who })}
            </button>
          )}
          {isMine ? (
            <button
              type="button"
              name="seat-link"
              onClick={() => (token ? setToken(undefined) : relink())}
            >
              {t("people-move")}
            </button>
          ) : (
            <>
              <SureButton
                key={token}
                name="relink"
                label={t("people-relink")}
                sure={t("people-relink-sure")}
                onClick={relink}
              />
              <SureButton
                name="remove"
                label={t("people-remove")}
                sure={t("people-remove-sure", { who })}
                onClick={command("remove-seat")}
              />
            </>
          )}
        </div>
      )}
      {token && <SeatLink code={code} token={token} />}
    </li>
  );
}

/** Each seat, with what may be done about somebody who is away or changes device. */
export function People({ session }: { session: LiveSession }) {
  return (
    <ol class="seats people">
      {session.table.seats.map((_, index) => (
        <Person key={index} session={session} index={index} />
      ))}
    </ol>
  );
}
