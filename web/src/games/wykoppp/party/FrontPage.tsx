import "./evening.css";
import { saveFile } from "../../../net/api";
import { Portrait } from "../../../ui/Portrait";
import { Icon } from "../../../ui/widgets";
import { eveningOf } from "./evening";
import { Find, Who } from "./Find";
import { useFit, useSound } from "./hooks";
import { type Props, say } from "./party";
import { drawFrontPage } from "./picture";
import { Scores } from "./Scores";

/** The end: the winner, the evening's best finds, and the awards. */
export function FrontPage({ session }: Props) {
  const { verdict, winners, stories, awards } = eveningOf(session);
  const save = async () => saveFile("wykoppp.png", await drawFrontPage(session));
  useSound(session, verdict, "fanfare");
  return (
    <div class="party-stage party-evening" ref={useFit<HTMLDivElement>(session)}>
      <header>
        {winners.map((seat) => (
          <Portrait key={seat} seat={seat} />
        ))}
        <div>
          <small>{say("evening")}</small>
          <h2>{verdict}</h2>
        </div>
        {session.mode !== "tv" && (
          <button type="button" name="picture" onClick={save}>
            <Icon name="save-arrow" /> {say("save")}
          </button>
        )}
      </header>
      <div class="party-queue long">
        {stories.map(({ find, seat }, index) => (
          <Find key={find.id} session={session} find={find} isFront={index === 0}>
            <p class="byline">
              <Who session={session} seat={seat} />
            </p>
          </Find>
        ))}
      </div>
      <ul class="party-awards">
        {awards.map(({ name, title, seat, why }) => (
          <li key={name}>
            <h3>{title}</h3>
            <Who session={session} seat={seat} />
            <p>{why}</p>
          </li>
        ))}
      </ul>
      {session.mode !== "tv" && <Scores session={session} />}
    </div>
  );
}
