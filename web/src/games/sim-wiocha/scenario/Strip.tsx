import { useState } from "preact/hooks";
import type { LiveSession } from "../../../table/liveSession";
import { takeEntrance } from "../../scenarios";
import { Taunts } from "../rivals/Talk";
import { BriefingDialog, GoalStrip } from "./GoalStrip";

/** For a chapter or a user's file: the briefing on the way in, then the goal and the taunts. */
export function Strip({ session }: { session: LiveSession }) {
  const [entrance, setEntrance] = useState(() => takeEntrance(session.code));
  return (
    <GoalStrip session={session} advises>
      <Taunts session={session} greets={entrance === "greeting"} />
      {entrance === "briefing" && (
        <BriefingDialog session={session} advises onClose={() => setEntrance("greeting")} />
      )}
    </GoalStrip>
  );
}
