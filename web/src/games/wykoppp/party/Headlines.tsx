import "./party.css";
import { useState } from "preact/hooks";
import { api, reasonFor } from "../../../net/api";
import type { LiveSession } from "../../../table/liveSession";
import { Select } from "../../../ui/fields";
import { Faults } from "../../../ui/widgets";
import { useKept } from "./hooks";
import { say } from "./party";

const LANGUAGES = [
  { value: "pl", label: "Polski" },
  { value: "en", label: "English" },
];

/** The lobby's panel for the stock's language and the host's own headlines. */
export function Headlines({ session }: { session: LiveSession }) {
  const { code, party, settings } = session.table;
  const [draft, setDraft] = useKept<string | null>("headlines", code, null);
  const [fault, setFault] = useState("");
  const save = (text: string) =>
    api(`tables/${code}/headlines`, { text }, session.token).then(
      () => setFault(""),
      (refusal) => setFault(reasonFor(refusal)),
    );
  return (
    <section class="panel pinned party-headlines">
      <h2>{say("headlines")}</h2>
      <Select
        label={say("language")}
        value={settings.language ?? ""}
        choices={LANGUAGES}
        disabled={!session.isHost}
        onChange={(language) => session.command("configure", { settings: { language } })}
      />
      {session.isHost && (
        <label class="stacked">
          <small>{say("headlines-how")}</small>
          <textarea
            name="headlines"
            rows={4}
            value={draft ?? party?.pasted}
            placeholder={say("headlines-example")}
            onInput={(event) => setDraft(event.currentTarget.value)}
            onChange={(event) => save(event.currentTarget.value)}
          />
        </label>
      )}
      <Faults text={fault} />
      <p role="status">{say("headlines-count", { amount: party?.own_headlines ?? 0 })}</p>
    </section>
  );
}
