// The region's news: the paper on the table, and the choice of whoever edits it.
import { useState } from "preact/hooks";
import type { EditingView } from "../../../protocol";
import { local, t } from "../../../ui/i18n";
import { classes, Dialog, Icon } from "../../../ui/widgets";
import { Card } from "../cards/Card";
import { useControl } from "../moves/useControl";

/** This week's headline and next week's. A tap opens both large. */
export function Newspaper() {
  const { view, session } = useControl();
  const [isOpen, setOpen] = useState(false);
  const weeks = (["now", "coming"] as const).flatMap((week) => {
    const card = view.news?.[week];
    return card ? [{ week, when: t(`sim-wiocha-news-${week}`), face: session.face(card) }] : [];
  });
  if (!weeks.length) return null;
  return (
    <>
      <button
        type="button"
        class="newspaper"
        data-news
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      >
        <span class="nameplate">{t("sim-wiocha-masthead")}</span>
        {weeks.map(({ week, when, face }) => (
          <span key={week} class={`story ${week}`}>
            <small>{when}</small>{" "}
            <b>
              <Icon name={face.icon} /> {local(face.name)}
            </b>{" "}
            <span class="gist">{local(face.rules)}</span>
          </span>
        ))}
      </button>
      {isOpen && (
        <Dialog title={t("sim-wiocha-masthead")} onClose={() => setOpen(false)}>
          <div class="spread">
            {weeks.map(({ week, when, face }) => (
              <section key={week}>
                <h3>{when}</h3>
                <Card face={face} />
              </section>
            ))}
          </div>
        </Dialog>
      )}
    </>
  );
}

/** The headlines on offer: buttons for the editor, and a list for everybody else. */
export function Editing({ editing }: { editing: EditingView }) {
  const control = useControl();
  const { session } = control;
  return (
    <section
      class="editing"
      aria-label={t("sim-wiocha-news-editing", { who: session.nameOf(editing.seat) })}
    >
      {editing.offers.map((card, index) => {
        const face = session.face(card);
        const action = `choose ${index}`;
        const words = (
          <>
            <b>
              <Icon name={face.icon} /> {local(face.name)}
            </b>{" "}
            <span>{local(face.rules)}</span>
          </>
        );
        const look = classes("offer", control.advised?.action === action && "advised");
        return control.offers(action) ? (
          <button
            key={card}
            type="button"
            name={action}
            class={look}
            onClick={() => control.start(action)}
          >
            {words}
          </button>
        ) : (
          <p key={card} class={look}>
            {words}
          </p>
        );
      })}
    </section>
  );
}
