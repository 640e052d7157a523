import { useEffect } from "preact/hooks";
import { keepSeat, tokenFor } from "../../../net/tokens";
import type { LiveSession } from "../../../table/liveSession";
import { go } from "../../../ui/router";

/** Somebody who comes back to look at an old table is not sent on to its rematch. */
const hadRematch = new WeakMap<LiveSession, boolean>();

/** Follows a rematch as soon as somebody starts one. Returns what starts or joins it. */
export function useRematch(session: LiveSession) {
  const { rematch, game } = session.table;
  if (!hadRematch.has(session)) hadRematch.set(session, Boolean(rematch));
  const follow = (code: string) => {
    const { token } = session;
    if (token && !tokenFor(code)) keepSeat({ code, game, token });
    go(`${session.mode === "tv" ? "tv" : "t"}/${code}`);
  };
  useEffect(() => {
    if (rematch && !hadRematch.get(session)) follow(rematch);
  }, [rematch]);
  return () => (rematch ? follow(rematch) : session.command("rematch"));
}
