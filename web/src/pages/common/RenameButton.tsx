import { useState } from "preact/hooks";
import { useServerInfo } from "../../net/api";
import type { Session } from "../../table/session";
import { t } from "../../ui/i18n";
import { playerName } from "../../ui/storage";
import { Dialog, IconButton } from "../../ui/widgets";

interface RenameProps {
  session: Session;
  seat: number;
}

function RenameForm({ session, seat, onDone }: RenameProps & { onDone(): void }) {
  const [name, setName] = useState(session.nameOf(seat));
  const rename = (event: Event) => {
    event.preventDefault();
    session.command("rename", { target: seat, name });
    if (session.table.my_seats[0] === seat) playerName.value = name;
    onDone();
  };
  return (
    <form class="link" onSubmit={rename}>
      <input
        name="new-name"
        required
        maxLength={useServerInfo()?.name_length}
        aria-label={t("people-new-name")}
        value={name}
        onInput={(event) => setName(event.currentTarget.value)}
      />
      <button type="submit" class="primary">
        {t("people-rename-save")}
      </button>
    </form>
  );
}

/** Asks for a new name for a person's seat. */
export function RenameButton(props: RenameProps) {
  const [isOpen, setOpen] = useState(false);
  const label = t("people-rename", { who: props.session.nameOf(props.seat) });
  return (
    <>
      <IconButton name="rename" label={label} icon="pencil" onClick={() => setOpen(true)} />
      {isOpen && (
        <Dialog title={label} onClose={() => setOpen(false)}>
          <RenameForm {...props} onDone={() => setOpen(false)} />
        </Dialog>
      )}
    </>
  );
}
