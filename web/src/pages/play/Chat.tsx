import { useRef, useState } from "preact/hooks";
import { useServerInfo } from "../../net/api";
import type { ChatLine } from "../../protocol";
import type { LiveSession } from "../../table/liveSession";
import { t } from "../../ui/i18n";
import { Scrollback, SeatName } from "../../ui/widgets";

const REACTIONS = ["ha", "ouch", "bravo", "revenge", "truce", "hurry"];
const MOST_LINES = 100;

function Line({ line }: { line: ChatLine }) {
  return (
    <p class="line">
      <SeatName seat={line.seat} name={line.name} />:{" "}
      <bdi>{line.reaction ? t(`chat-reaction-${line.reaction}`) : line.text}</bdi>
    </p>
  );
}

/** What has been said, and a form for those who have a seat. `live` has new lines read aloud. */
export function Chat({ session, live }: { session: LiveSession; live?: boolean }) {
  const server = useServerInfo();
  const [text, setText] = useState("");
  const lines = session.chat.value.slice(-MOST_LINES);
  const send = (event: Event) => {
    event.preventDefault();
    if (text.trim()) session.command("say", { text });
    setText("");
  };
  return (
    <div class="chat">
      <Scrollback
        class={lines.length ? "said has-lines" : "said"}
        label={t("chat-title")}
        live={live}
      >
        {lines.map((line) => (
          <Line key={line.number} line={line} />
        ))}
      </Scrollback>
      {session.table.my_seats.length > 0 && (
        <form onSubmit={send}>
          <div class="reactions">
            {REACTIONS.map((reaction) => (
              <button
                key={reaction}
                type="button"
                name={reaction}
                onClick={() => session.command("say", { reaction })}
              >
                {t(`chat-reaction-${reaction}`)}
              </button>
            ))}
          </div>
          <div class="link">
            <input
              name="text"
              maxLength={server?.chat_length}
              autocomplete="off"
              aria-label={t("chat-line")}
              placeholder={t("chat-line")}
              value={text}
              onInput={(event) => setText(event.currentTarget.value)}
            />
            <button type="submit">{t("chat-send")}</button>
          </div>
        </form>
      )}
    </div>
  );
}

/** A new line, for a few seconds, where the chat itself is out of sight. */
export function Bubble({ session }: { session: LiveSession }) {
  const line = session.chat.value.at(-1);
  const seenOnArrival = useRef(line?.number);
  if (!line || line.number === seenOnArrival.current) return null;
  return (
    <div key={line.number} class="bubble" aria-hidden="true">
      <Line line={line} />
    </div>
  );
}
