// This browser's career, and what it needs from the server.
import { signal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { api, Refused, report, useApi } from "../../../net/api";
import { tokenFor } from "../../../net/tokens";
import type { Brief, Face, SimWiochaView, TableView } from "../../../protocol";
import { addWords, t } from "../../../ui/i18n";
import { go } from "../../../ui/router";
import { keepStorage, recall, remember } from "../../../ui/storage";
import { toast } from "../../../ui/Toast";
import { type Entrance, openScenario, setEntrance } from "../../scenarios";
import { deckOf, type Progress, readProgress, tableAt, withEnding, withTable } from "./progress";

const GAME = "sim-wiocha";
const KEY = "career";
const WORDS = {
  pl: () => import("../../../../../src/remiza/locales/pl/career.ftl?raw"),
  en: () => import("../../../../../src/remiza/locales/en/career.ftl?raw"),
};

export const loadCareerWords = () => addWords(WORDS);

/** The chapters in order, once they have come. */
export function useChapters() {
  const briefs = useApi<Brief[]>(`scenarios/${GAME}`);
  return useMemo(() => briefs?.filter(({ kind }) => kind === "career"), [briefs]);
}

/** The chapters, and the cards that they name. */
export interface Career {
  chapters: Brief[];
  faces: Map<string, Face>;
}

export function useCareer(): Career | undefined {
  const chapters = useChapters();
  const cards = useApi<Face[]>(`games/${GAME}/cards`);
  const twists = useApi<Face[]>(`scenarios/${GAME}/twists`);
  if (!chapters || !cards || !twists) return undefined;
  return { chapters, faces: new Map([...cards, ...twists].map((face) => [face.id, face])) };
}

const stored = () => readProgress(recall(KEY, null));

/** There is none if a later version wrote it, and then it is never written over. */
export const saved = signal(stored());

function reread() {
  saved.value = stored();
  return saved.value;
}

addEventListener("storage", reread);

/** Changes what is stored now, which another tab may have changed since this one drew it. */
export function change(edit: (progress: Progress) => Progress) {
  const before = reread();
  const after = before && edit(before);
  if (after === before) return;
  if (!remember(KEY, after)) toast(t("career-not-kept"));
  keepStorage();
  saved.value = after;
}

/** Counts a table's result, if it has one and is this run's. */
export function count({ code, view }: TableView) {
  const { result, week } = view as SimWiochaView;
  if (result) change((now) => withEnding(now, code, result.winners.includes(0) ? week : undefined));
}

/** Counts the games that ended while nobody looked, and lets go of those that cannot be resumed. */
export async function catchUp() {
  const look = async (code: string, token?: string) => {
    const table = await api<TableView>(`tables/${code}`, undefined, token);
    count(table);
    if (!token) change((now) => withEnding(now, code));
  };
  const looks = (reread()?.tables ?? []).map(({ code }) =>
    look(code, tokenFor(code)).catch((fault) => {
      const why = fault instanceof Refused && fault.problem.code;
      if (why === "wrong-token") return look(code);
      if (why !== "no-such-table") throw fault;
      change((now) => withEnding(now, code));
    }),
  );
  await Promise.all(looks).catch(report);
}

/** Goes to the chapter's table, and opens one first if there is none. */
export async function play({ chapters, faces }: Career, chapter: string, entrance: Entrance) {
  const progress = reread();
  if (!progress) return;
  let code = tableAt(progress, chapter);
  if (!code) {
    const opened = await openScenario(GAME, chapter, deckOf(progress, chapters, faces));
    change((now) => withTable(now, chapter, opened));
    setEntrance(opened, entrance);
    code = opened;
  }
  go(`t/${code}`);
}
