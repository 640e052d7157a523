import type { ComponentChildren, ComponentType } from "preact";
import { useState } from "preact/hooks";
import { games } from "../../games";
import type { GameModule } from "../../games/module";
import { openScenarioFile } from "../../games/scenarios";
import { api, reasonFor, report } from "../../net/api";
import { keepSeat } from "../../net/tokens";
import type { GameInfo, Seated } from "../../protocol";
import { dealBots } from "../../table/bots";
import { FileButton } from "../../ui/fields";
import { language, t } from "../../ui/i18n";
import { go, linkTo } from "../../ui/router";
import { useLoaded } from "../../ui/useLoaded";
import { Dialog, Faults, Icon } from "../../ui/widgets";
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
      <p class="way-about">{t(`home-${name}-about`)}</p>
      {children}
    </section>
  );
}

/** Its row is there from the start, so that nothing moves under a finger when it arrives. */
function Teaser({ load }: { load(): Promise<ComponentType> }) {
  const Loaded = useLoaded(load, report);
  return <div class="teaser">{Loaded && <Loaded />}</div>;
}

function OwnWay() {
  const [faults, setFaults] = useState("");
  const game = games.find((each) => each.scenarios?.own) as GameModule;
  const play = (file: File) => {
    setFaults("");
    openScenarioFile(game.id, file).then(
      (code) => go(`t/${code}`),
      (fault) => setFaults(reasonFor(fault)),
    );
  };
  return (
    <Way name="own" icon="hammer-nails">
      <div class="buttons">
        <a class="button" {...linkTo("workshop")}>
          {t("home-workshop")}
        </a>
        <FileButton label={t("home-scenario-file")} onPick={play} />
      </div>
      <Faults text={faults} />
    </Way>
  );
}

/** The three things that one comes for, as notices on the board. Each game is one tap away. */
export function Ways() {
  const [isOpening, setOpening] = useState(false);
  const [isLearning, setLearning] = useState(false);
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
  const lesson = (name: string, label: string, game: GameModule, scenario?: string) => (
    <button key={name} type="button" name={name} {...opener(() => openLesson(game, scenario))}>
      <Icon name={game.icon} /> {label}
    </button>
  );
  return (
    <div class="ways">
      <Way name="friends" icon="three-friends">
        <div class="buttons">
          {games.map((game) => (
            <button
              key={game.id}
              type="button"
              class="primary"
              name={game.id}
              {...opener(() => openTable(game, 0))}
            >
              <Icon name={game.icon} /> {t(`${game.id}-title`)}
            </button>
          ))}
        </div>
        <CodeForm />
      </Way>
      <Way name="alone" icon="vintage-robot">
        {games
          .flatMap((game) => game.teasers ?? [])
          .map((load, index) => (
            <Teaser key={index} load={load} />
          ))}
        <div class="buttons tiles">
          {games.map((game) => (
            <button
              key={game.id}
              type="button"
              name={game.id}
              {...opener(() => openTable(game, game.quickStart.bots))}
            >
              {t(`${game.id}-title`)} <small>{t("home-quick")}</small>
            </button>
          ))}
          <button type="button" name="lessons" onClick={() => setLearning(true)}>
            {t("home-lessons")} <small>{t("home-lessons-note")}</small>
          </button>
        </div>
      </Way>
      <OwnWay />
      {isLearning && (
        <Dialog title={t("home-learn")} class="lessons" onClose={() => setLearning(false)}>
          <p>{t("home-lessons-about")}</p>
          {games.map((game) => [
            lesson(`learn-${game.id}`, t(`${game.id}-title`), game),
            game.forFriends &&
              lesson(game.forFriends.lesson, t("home-learn-party"), game, game.forFriends.lesson),
          ])}
        </Dialog>
      )}
    </div>
  );
}
