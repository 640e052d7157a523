import "./feed.css";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { t } from "../../ui/i18n";
import { Find } from "./Find";
import { findsIn, forTv, type OwnedFind, standIns, worthShowing } from "./folding";
import type { Offers } from "./offers";
import { type Invitation, invitationAt, RemarkForm } from "./Remarks";

const ADVERTS = 8;

/** What stays unfolded while this device picks among finds, and whether its own can be picked. */
function useAim({ session, view, request }: Offers, finds: OwnedFind[]) {
  const isMine = session.table.my_seats.includes(view.active);
  const isAiming = isMine && (view.phase !== "action" || request === "remove");
  // Settled once, so that no card comes, goes or moves under a finger.
  return useMemo(() => {
    if (!isAiming) return { kept: [], isAtRivals: false };
    const kept = [...worthShowing(finds, []).map(({ id }) => id), ...standIns(finds)];
    return { kept, isAtRivals: view.points === 0 };
  }, [isAiming, view.round, view.active]);
}

/** The finds on the front page and in the queue: everybody's, or `only` one seat's. */
export function Feed({ offers, only }: { offers: Offers; only?: number }) {
  const { session, view, request } = offers;
  const [isUnfolded, setUnfolded] = useState(false);
  const [writing, setWriting] = useState<Invitation & { headline: string }>();
  const feed = useRef<HTMLDivElement>(null);
  const { guide, step } = session.table;
  useLayoutEffect(() => {
    const button = guide && feed.current?.querySelector(".find > button:not([name=write])");
    button?.parentElement?.scrollIntoView({ block: "nearest" });
  }, [step, request, view.moves.length]);

  const all = findsIn(view);
  const { kept, isAtRivals } = useAim(offers, all);
  // Its button would push the others about, so it waits until the points are spent.
  const invitation = guide || kept.length ? undefined : invitationAt(session);
  useLayoutEffect(() => {
    feed.current
      ?.querySelector("[name=write]")
      ?.parentElement?.scrollIntoView({ block: "nearest" });
  }, [invitation?.find]);
  const news = session.log.value.filter(({ data }) => data.find).at(-1)?.data.find as number;
  const pinned = [
    ...kept,
    ...session.chat.value.map(({ about }) => about ?? 0),
    invitation?.find ?? 0,
    news,
  ];
  const isTv = session.mode === "tv";
  const wanted = all.filter(({ owner }) => only === undefined || owner === only);
  const unfolded = isUnfolded || only !== undefined ? wanted : worthShowing(wanted, pinned);
  const isFirst = ({ owner }: OwnedFind) => Number((owner === view.seat) !== isAtRivals);
  // Your own first, unless they are out of reach. Never by votes, which change under a finger.
  const shown = isTv
    ? forTv(unfolded, news)
    : [...unfolded].sort((a, b) => isFirst(b) - isFirst(a));
  const folded = t("wykoppp-folded", { amount: wanted.length - shown.length });

  const card = (find: OwnedFind) => {
    const headline = t(`wykoppp-headline-${find.headline}`);
    const isInvited = invitation?.find === find.id;
    const onWrite = isInvited ? () => setWriting({ ...invitation, headline }) : undefined;
    return <Find key={find.id} offers={offers} find={find} onWrite={onWrite} />;
  };
  const section = (name: string, front: boolean) => {
    const finds = shown.filter((find) => find.front === front);
    return (
      <section class={name}>
        <header>
          <h2>
            {t(`wykoppp-${name}`)}
            {only !== undefined && ` · ${t("wykoppp-only", { who: session.nameOf(only) })}`}
          </h2>
          {!wanted.some((find) => find.front === front) && (
            <small>{t(`wykoppp-empty-${name}`)}</small>
          )}
        </header>
        <div class="finds">{finds.map(card)}</div>
      </section>
    );
  };
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so a keyboard must reach it
    <div class="feed" ref={feed} tabIndex={0} data-fit>
      {section("front-page", true)}
      {section("queue", false)}
      {isTv && shown.length < wanted.length && <p class="fold">{folded}</p>}
      {!isTv && (isUnfolded || shown.length < wanted.length) && (
        <button
          type="button"
          name="fold"
          class="fold"
          aria-expanded={isUnfolded}
          onClick={() => setUnfolded(!isUnfolded)}
        >
          {isUnfolded ? t("wykoppp-fold") : `${folded} ▾`}
        </button>
      )}
      <p class="advert">
        <small>{t("wykoppp-advert-label")}</small>{" "}
        {t("wykoppp-advert", { number: view.round % ADVERTS })}
      </p>
      {writing && (
        <RemarkForm session={session} {...writing} onClose={() => setWriting(undefined)} />
      )}
    </div>
  );
}
