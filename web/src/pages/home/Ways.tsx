import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { games } from "../../games";
import type { GameModule } from "../../games/module";
import { api, report } from "../../net/api";
import { keepSeat } from "../../net/tokens";
import type { GameInfo, Seated } from "../../protocol";
import { dealBots } from "../../table/bots";
import { language, t } from "../../ui/i18n";
import { go, linkTo } from "../../ui/router";
import { Icon } from "../../ui/widgets";
import { chosenName } from "../common/NameField";

async function openTable(game: GameModule, bots: number) {
  const infos = bots ? await api<GameInfo[]>("games") : [];
  const characters = infos.find((info) => info.id === game.id)?.characters ?? [];
  const seats = ["human", ...dealBots(bots, characters)];
  const { options } = (!bots && game.forFriends) || game.quickStart;
  const settings = { language: language.value };
  const request = { game: game.id, name: chosenName(), seats, options, settings };
  const { code, token } = await api<Seated>("tables", request);
  keepSeat({ code, game: game.id, token });
  if (bots) await api(`tables/${code}/start`, {}, token);
  go(`t/${code}`);
}

async function openLesson(game: GameModule, scenario?: string) {
  const request = { game: game.id, name: chosenName(), scenario, language: language.value };
  const { code, token } = await api<Seated>("lessons", request);
  keepSeat({ code, game: game.id, token });
  go(`t/${code}`);
}

function CodeForm() {
  const enter = (event: Event) => {
    event.preventDefault();
    const code = new FormData(event.currentTarget as HTMLFormElement).get("code");
    const page = (event as SubmitEvent).submitter?.getAttribute("name") === "tv" ? "tv" : "t";
    go(`${page}/${String(code).replace(/\W/g, "").toUpperCase()}`);
  };
  return (
    <form onSubmit={enter}>
      <input
        name="code"
        aria-label={t("home-code")}
        placeholder={t("lobby-code")}
        required
        minLength={6}
        maxLength={8}
        autocomplete="off"
      />
      <button type="submit">{t("home-enter")}</button>
      <button type="submit" name="tv">
        {t("home-tv")}
      </button>
    </form>
  );
}

function Way({
  name,
  icon,
  children,
}: {
  name: string;
  icon: string;
  children: ComponentChildren;
}) {
  return (
    <section class={`panel pinned way ${name}`}>
      <h2>
        <Icon name={icon} /> {t(`home-${name}`)}
      </h2>
      <p>{t(`home-${name}-about`)}</p>
      {children}
    </section>
  );
}

/** The three things that one comes for, as notices on the board. Each game is one tap away. */
export function Ways() {
  const [isOpening, setOpening] = useState(false);
  const opener = (open: () => Promise<void>) => ({
    disabled: isOpening,
    onClick() {
      setOpening(true);
      open().catch((fault) => {
        setOpening(false);
        report(fault);
      });
    },
  });
  const starter = (game: GameModule, bots: number) => (
    <button
      key={game.id}
      type="button"
      class="primary"
      name={game.id}
      {...opener(() => openTable(game, bots))}
    >
      <Icon name={game.icon} /> {t(`${game.id}-title`)}
    </button>
  );
  return (
    <div class="ways">
      <Way name="friends" icon="three-friends">
        <div class="buttons">{games.map((game) => starter(game, 0))}</div>
        <CodeForm />
      </Way>
      <Way name="alone" icon="vintage-robot">
        <div class="buttons">{games.map((game) => starter(game, game.quickStart.bots))}</div>
        <div class="buttons">
          {games.map((game) => (
            <button
              key={game.id}
              type="button"
              name={`learn-${game.id}`}
              aria-label={`${t("home-learn")}: ${t(`${game.id}-title`)}`}
              {...opener(() => openLesson(game))}
            >
              {t("home-learn")}
            </button>
          ))}
          {games.map(
            (game) =>
              game.forFriends && (
                <button
                  key={game.forFriends.lesson}
                  type="button"
                  name={game.forFriends.lesson}
                  {...opener(() => openLesson(game, game.forFriends?.lesson))}
                >
                  {t("home-learn-party")}
                </button>
              ),
          )}
        </div>
      </Way>
      <Way name="own" icon="hammer-nails">
        <a class="button" {...linkTo("workshop")}>
          {t("home-workshop")}
        </a>
      </Way>
    </div>
  );
}
