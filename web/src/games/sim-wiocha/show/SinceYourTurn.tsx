import "./since.css";
import { useMemo } from "preact/hooks";
import type { LogEntry } from "../../../protocol";
import { Sentence } from "../../../table/Sentence";
import type { Session } from "../../../table/session";
import { local, t } from "../../../ui/i18n";
import { preference } from "../../../ui/storage";
import { gameEvents } from "./events";
import { type Grievance, grievancesOf, lastActOf } from "./grievances";

const REMEMBERED = 32;

/** The seats at which the note was dismissed, newest first, each with how long its log then was. */
const dismissals = preference<[seat: string, length: number][]>("dismissed", []);

function Item({ session, grievance }: { session: Session; grievance: Grievance }) {
  const { culprit, harms } = grievance;
  const { kind, ...data } = culprit;
  const lead: LogEntry = { step: 0, kind, seat: null, data };
  const otherwise = data.card
    ? t("sim-wiocha-since-target", { rules: local(session.face(data.card).rules) })
    : t("sim-wiocha-since-unhurt");
  return (
    <li>
      {kind !== "none" && (
        <b>
          <Sentence session={session} message={`sim-wiocha-since-by-${kind}`} entry={lead} />
        </b>
      )}
      {harms.map((harm, index) => (
        <span key={index} class={harm.kind === "anger" ? "grave" : undefined}>
          {" "}
          <Sentence session={session} message={`sim-wiocha-since-${harm.kind}`} entry={harm} />
        </span>
      ))}
      {!harms.length && ` ${otherwise}`}
    </li>
  );
}

/** What was done to the viewer, by whom and why, newest first. It stays until they dismiss it or act. */
export function SinceYourTurn({ session }: { session: Session }) {
  const { seat, code, status } = session.table;
  const log = gameEvents(session.log.value);
  const key = `${code}/${seat}`;
  const dismissedAt = dismissals.value.find(([each]) => each === key)?.[1] ?? 0;
  const grievances = useMemo(() => {
    if (seat === null) return [];
    return grievancesOf(log, seat, Math.max(lastActOf(log, seat), dismissedAt)).reverse();
  }, [log, seat, dismissedAt]);
  if (!grievances.length || status !== "playing") return null;
  const dismiss = () => {
    const others = dismissals.value.filter(([each]) => each !== key);
    dismissals.value = [[key, log.length], ...others.slice(0, REMEMBERED)];
  };
  return (
    <section class="since" aria-label={t("sim-wiocha-since-title")}>
      <h2>{t("sim-wiocha-since-title")}</h2>
      <button type="button" name="dismiss" aria-label={t("table-close")} onClick={dismiss}>
        ×
      </button>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so a keyboard must reach it */}
      <ul tabIndex={0}>
        {grievances.map((grievance) => (
          <Item key={grievance.at} session={session} grievance={grievance} />
        ))}
      </ul>
    </section>
  );
}
