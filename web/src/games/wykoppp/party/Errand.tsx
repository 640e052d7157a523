// What an action leaves to do after voting. Either one also ends the seat's vote.
import { useState } from "preact/hooks";
import type { PartyFind } from "../../../protocol";
import { Bar, cancelButton } from "../../../table/Bar";
import { t } from "../../../ui/i18n";
import { Tabs } from "../../../ui/widgets";
import { Headline, Who } from "./Find";
import { useKept } from "./hooks";
import { LineForm } from "./LineForm";
import { offered, type Props, playWith, say, viewOf } from "./party";

interface ErrandProps extends Props {
  about: string;
  onBack(): void;
}

const skip = ({ session }: Props) => ({
  name: "done",
  label: say("skip"),
  onClick: () => session.play(["done"]),
});

/** A find to pick, and then a line to write under it. */
export function Comment({ session, about, onBack }: ErrandProps) {
  const [id, setId] = useKept("comment-on", about, 0);
  if (!id) {
    const newest = (a: PartyFind, b: PartyFind) => b.id - a.id;
    return (
      <>
        <div class="party-stage">
          {[...viewOf(session).queue].sort(newest).map((find) => (
            <button
              key={find.id}
              type="button"
              name="under"
              class="offer"
              onClick={() => setId(find.id)}
            >
              <span>
                <Headline session={session} id={find.id} />
              </span>
            </button>
          ))}
        </div>
        <Bar
          session={session}
          title={say("pick-comment")}
          buttons={[cancelButton(onBack), skip({ session })]}
        />
      </>
    );
  }
  return (
    <>
      <Bar
        session={session}
        title={say("write-comment")}
        buttons={[cancelButton(() => setId(0))]}
      />
      <div class="party-stage">
        <LineForm
          session={session}
          about={`comment ${about}`}
          label={say("your-comment")}
          preview={() => (
            <h2 class="prompt">
              <Headline session={session} id={id} />
            </h2>
          )}
          onSend={(stock, text) => playWith(session, text, ["add_comment", id, stock], ["done"])}
        />
      </div>
    </>
  );
}

/** A request to the admins. */
export function Report({ session, onBack }: ErrandProps) {
  const view = viewOf(session);
  const [kind, setKind] = useState("ban");
  const kinds = offered(view, "request").map(([, each]) => [each, t(`wykoppp-request-${each}`)]);
  return (
    <>
      <div class="party-stage">
        <Tabs tabs={Object.fromEntries(kinds)} value={kind} onChange={setKind} />
        <small>{say(`about-${kind}`)}</small>
        {offered(view, "request", kind).map((move) => (
          <button
            key={move.join()}
            type="button"
            name="request"
            class="offer"
            onClick={() => session.play(move, ["done"])}
          >
            <span>
              {kind === "ban" && <Who session={session} seat={Number(move[2])} />}
              {kind === "remove" && <Headline session={session} id={Number(move[2])} />}
              {kind === "modernise" && t(`wykoppp-move-${move[2]}`)}
            </span>
          </button>
        ))}
      </div>
      <Bar
        session={session}
        title={say("pick-request")}
        buttons={[cancelButton(onBack), skip({ session })]}
      />
    </>
  );
}
