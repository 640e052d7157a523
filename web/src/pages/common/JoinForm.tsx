import { useRef, useState } from "preact/hooks";
import { api, report, useServerInfo } from "../../net/api";
import { formerTokenFor } from "../../net/tokens";
import type { Seated } from "../../protocol";
import type { LiveSession } from "../../table/liveSession";
import { t } from "../../ui/i18n";
import { chosenName, NameField } from "./NameField";

/** Seats this device's owner, or one more person at it. `seat` is a bot's, for a latecomer. */
export function JoinForm({ session, seat }: { session: LiveSession; seat?: number }) {
  const server = useServerInfo();
  const isJoining = useRef(false);
  const [other, setOther] = useState("");
  const isSeated = session.table.my_seats.length > 0;
  const join = async (event: Event) => {
    event.preventDefault();
    if (isJoining.current) return;
    isJoining.current = true;
    const former = isSeated ? undefined : formerTokenFor(session.code);
    const request = { name: isSeated ? other : chosenName(), seat, former };
    const token = isSeated ? session.token : undefined;
    const seated = await api<Seated>(`tables/${session.code}/join`, request, token).catch(report);
    if (seated && !isSeated) session.sitDown(seated.token);
    else isJoining.current = false;
    if (seated) setOther("");
  };
  return (
    <form class={isSeated ? "join-too" : "join"} onSubmit={join}>
      {isSeated ? (
        <label class="stacked">
          <span>{t("shared-name")}</span>
          <input
            required
            maxLength={server?.name_length}
            value={other}
            onInput={(e) => setOther(e.currentTarget.value)}
          />
        </label>
      ) : (
        <NameField />
      )}
      <button type="submit" class="primary">
        {isSeated ? t("shared-seat") : t("lobby-join")}
      </button>
    </form>
  );
}
