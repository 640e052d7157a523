import type { PartyTurn } from "../../../protocol";
import { Bar } from "../../../table/Bar";
import { Die } from "../../../ui/Die";
import { t } from "../../../ui/i18n";
import { classes, Icon } from "../../../ui/widgets";
import { Headline } from "./Find";
import { LineForm } from "./LineForm";
import { offered, type Props, playWith, say, viewOf } from "./party";

const ICONS = {
  search: "magnifying-glass",
  vote: "spade",
  comment: "chat-bubble",
  microblog: "megaphone",
  admin: "whistle",
};

function Actions({ session }: Props) {
  const view = viewOf(session);
  const { mood, bonus_action, gives } = view.turn as PartyTurn;
  return (
    <div class="party-stage party-actions">
      <p class="party-mood">
        <Die roll={mood} /> <b>{say("mood", { roll: mood })}</b>
      </p>
      {Object.entries(ICONS).map(([action, icon]) => {
        const [least = 0, most = 0] = gives[action] ?? [];
        const isOpen = offered(view, action).length > 0;
        const isBonus = isOpen && action === bonus_action;
        const why = view.blocked.includes(action) ? "modernised" : "too-late";
        return (
          <button
            key={action}
            type="button"
            name={action}
            class={classes("offer", isBonus && "bonus")}
            disabled={!isOpen}
            onClick={() => session.play([action])}
          >
            <Icon name={icon} />
            <span>
              <b>{t(`wykoppp-move-${action}`)}</b>
              <small>{isOpen ? say(`does-${action}`, { least, most }) : say(why)}</small>
              {isBonus && <em>{say("bonus", { action })}</em>}
            </span>
          </button>
        );
      })}
    </div>
  );
}

/** A headline to finish, and then an action to pick. */
export function Post({ session }: Props) {
  const view = viewOf(session);
  const [move] = offered(view, "post");
  if (!move) {
    return (
      <>
        <Bar session={session} title={say("pick-action")} />
        <Actions session={session} />
      </>
    );
  }
  const id = Number(move[1]);
  return (
    <>
      <Bar session={session} title={say(view.turn?.action ? "write-second" : "write")} />
      <div class="party-stage">
        <LineForm
          key={id}
          session={session}
          about={`find ${id}`}
          label={say("your-ending")}
          preview={(draft) => (
            <h2 class="prompt">
              <Headline session={session} id={id} ending={draft} />
            </h2>
          )}
          onSend={(stock, text) => playWith(session, text, ["post", id, stock])}
        />
      </div>
    </>
  );
}
