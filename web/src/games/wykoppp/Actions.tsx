import { t } from "../../ui/i18n";
import { classes, Icon } from "../../ui/widgets";
import type { Offers } from "./offers";

const ICONS = {
  search: "magnifying-glass",
  vote: "spade",
  comment: "chat-bubble",
  microblog: "quill-ink",
} as const;

/** The five actions, each with what every face of the die would give. */
export function Actions({ offers, callAdmins }: { offers: Offers; callAdmins(): void }) {
  const { view, offer, request } = offers;
  const count = (verdict: string) => view.odds.admin.filter((each) => each === verdict).length;
  const finds = view.players.flatMap((player) => player.finds);
  // The rules allow these with nothing to spend them on, which wastes the turn.
  const isIdle = (action: string) =>
    (action === "vote" && finds.every((find) => find.front)) ||
    (action === "comment" && !finds.length);
  const isBoosted = (action: string) => action === view.bonus_action && !isIdle(action);
  const badge = (action: string) => {
    if (action in view.blocked) return <span class="badge">{t("wykoppp-blocked")}</span>;
    return isBoosted(action) && <span class="badge">{t("wykoppp-bonus")}</span>;
  };
  return (
    <div class="actions">
      {(Object.keys(ICONS) as (keyof typeof ICONS)[]).map((action) => {
        const onClick = request === "modernise" ? offer("admin", request, action) : offer(action);
        const faces = view.odds[action];
        return (
          <button
            key={action}
            type="button"
            name={action}
            class={classes(
              isBoosted(action) && "boosted",
              isIdle(action) && "idle",
              request === "modernise" && "lit",
            )}
            disabled={!onClick || (request && request !== "modernise")}
            onClick={onClick}
          >
            <span>
              <Icon name={ICONS[action]} /> {t(`wykoppp-move-${action}`)}
            </span>
            <span
              class="faces"
              role="img"
              aria-label={t("wykoppp-faces", { faces: faces.join(", ") })}
            >
              {faces.map((amount, face) => (
                <span key={face}>{amount}</span>
              ))}
            </span>
            <small>{isIdle(action) ? t("wykoppp-no-finds") : t(`wykoppp-gives-${action}`)}</small>
            {badge(action)}
          </button>
        );
      })}
      <button
        type="button"
        name="admin"
        class={classes(isBoosted("admin") && "boosted")}
        disabled={!view.moves.some((move) => move[0] === "admin")}
        onClick={callAdmins}
      >
        <span>
          <Icon name="banging-gavel" /> {t("wykoppp-move-admin")}
        </span>
        <small>
          {t("wykoppp-admin-odds", { granted: count("granted"), banned: count("banned") })}
        </small>
        {badge("admin")}
      </button>
    </div>
  );
}
