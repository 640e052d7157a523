import { useState } from "preact/hooks";
import { Bar, type Prompt } from "../../table/Bar";
import type { LiveSession } from "../../table/liveSession";
import { t } from "../../ui/i18n";
import { Dialog, Icon } from "../../ui/widgets";

/** Stands where the hand and the bar would, while a shared device is between two people. */
export function Curtain({ session }: { session: LiveSession }) {
  const { table } = session;
  const [isPicking, setPicking] = useState(false);
  const [next] = table.awaited_seats;
  const inWindow = table.window !== null && next !== undefined;
  const takeUp = (seat: number) => session.sharing.takeUp(table, seat);
  const somebody = { name: "somebody", onClick: () => setPicking(true) };
  const passAll = () => {
    if (session.isBusy.value) return;
    for (const seat of table.awaited_seats) {
      session.command("moves", { seat, step: table.step, moves: [["pass"]] });
    }
  };

  if (!session.traits.conceal && next !== undefined) {
    const who = session.nameOf(next);
    const take = {
      name: "reveal",
      label: t("shared-take"),
      primary: true,
      onClick: () => takeUp(next),
    };
    return (
      <Bar
        session={session}
        title={t("shared-next", { who })}
        hint={t("shared-pass")}
        buttons={[take]}
      />
    );
  }
  let prompt: Prompt = {
    title: t("shared-waiting"),
    buttons: [{ ...somebody, label: t("shared-other-hand") }],
  };
  if (inWindow) {
    const nobody = { name: "nobody", label: t("shared-nobody"), primary: true, onClick: passAll };
    const buttons = [{ ...somebody, label: t("shared-somebody") }, nobody];
    prompt = { title: t("shared-anybody"), hint: t("shared-anybody-hint"), buttons };
  } else if (next !== undefined) {
    const who = session.nameOf(next);
    const onClick = () => takeUp(next);
    prompt.title = t("shared-next", { who });
    prompt.hint = t("shared-next-hint");
    prompt.buttons?.push({ name: "reveal", label: t("shared-reveal"), primary: true, onClick });
  }
  return (
    <>
      <p class="curtain">
        <Icon name="theater-curtains" /> {t("shared-curtain")}
      </p>
      <Bar session={session} {...prompt} />
      {isPicking && (
        <Dialog title={t("shared-who")} onClose={() => setPicking(false)}>
          {(inWindow ? table.awaited_seats : table.my_seats).map((seat) => (
            <button key={seat} type="button" name="holder" onClick={() => takeUp(seat)}>
              {session.nameOf(seat)}
            </button>
          ))}
        </Dialog>
      )}
    </>
  );
}
