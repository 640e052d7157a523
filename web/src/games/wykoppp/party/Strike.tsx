import { useState } from "preact/hooks";
import { api, report } from "../../../net/api";
import { tokenFor } from "../../../net/tokens";
import { Dialog, Icon } from "../../../ui/widgets";
import { type Props, say, viewOf } from "./party";

/** The host's button for removing a line. A TV has it in a browser that holds a seat. */
export function Strike({ session }: Props) {
  const [isOpen, setOpen] = useState(false);
  const { code, party } = session.table;
  const view = viewOf(session);
  const token = tokenFor(code);
  const isPublic = (find: { place: string }) => find.place !== "draft";
  const finds = [
    ...view.queue,
    ...view.named.map(({ find }) => find),
    ...view.players.flatMap((player) =>
      player.finds.filter((f) => f.front || (view.result && isPublic(f))),
    ),
  ].sort((a, b) => b.id - a.id);
  const keys = finds.flatMap(({ id, lines }) => [
    `ending-${id}`,
    ...lines.map((line) => `comment-${line.id}`),
  ]);
  const lines = [...new Set(keys)].filter((key) => party?.texts[key]);
  if (!lines.length || !token || !(session.isHost || session.mode === "tv")) return null;
  const strike = (line: string) => {
    setOpen(false);
    api(`tables/${code}/strike`, { line }, token).catch(report);
  };
  return (
    <>
      <button
        type="button"
        name="strike"
        class="party-strike"
        aria-label={say("strike")}
        title={say("strike")}
        onClick={() => setOpen(true)}
      >
        <Icon name="scissors" /> <span>{say("strike")}</span>
      </button>
      {isOpen && (
        <Dialog title={say("strike-which")} onClose={() => setOpen(false)}>
          {lines.map((line) => (
            <button key={line} type="button" name={line} class="offer" onClick={() => strike(line)}>
              {party?.texts[line]}
            </button>
          ))}
        </Dialog>
      )}
    </>
  );
}
