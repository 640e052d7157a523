// The ways to a seat besides a stored token: a private link, and the table before a rematch.
import { api, Refused, report } from "../../net/api";
import { keepSeat, myTables, tokenFor } from "../../net/tokens";
import type { TableView } from "../../protocol";
import type { LiveSession } from "../../table/liveSession";
import { t } from "../../ui/i18n";
import { setAddress } from "../../ui/layers";
import { toast } from "../../ui/Toast";

const TABLES_TRIED = 4;

/** A private link carries its token after "#", which no server sees. It leaves the history too. */
function takeLinkedToken() {
  const token = new URLSearchParams(location.hash.slice(1)).get("seat");
  if (token) setAddress(location.pathname, false);
  return token;
}

/** Follows the address's private link. It replaces a stored token only once it has worked. */
export function followLink(code: string, reconnect: () => void) {
  const [token, mine] = [takeLinkedToken(), tokenFor(code)];
  if (!token || token === mine) return;
  const sit = (game: string) => {
    keepSeat({ code, game, token });
    reconnect();
  };
  if (!mine) sit("");
  else if (confirm(t("people-swap-seat"))) {
    api<TableView>(`tables/${code}`, undefined, token).then(
      (table) => sit(table.game),
      (fault) =>
        fault instanceof Refused && fault.problem.code === "wrong-token"
          ? toast(t("people-link-expired"))
          : report(fault),
    );
  }
}

/** A rematch keeps its table's tokens, so one who missed it may have a seat here already. */
export async function findSeat(session: LiveSession) {
  const { code, table } = session;
  const tables = myTables().filter(({ game }) => !game || game === table.game);
  for (const token of [...new Set(tables.map((each) => each.token))].slice(0, TABLES_TRIED)) {
    const isSeated = await api(`tables/${code}`, undefined, token).catch(() => false);
    if (session.token) return;
    if (isSeated) return session.sitDown(token);
  }
}
