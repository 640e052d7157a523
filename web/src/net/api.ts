import { useEffect, useState } from "preact/hooks";
import type { Problem } from "../protocol";
import { hasMessage, language, t } from "../ui/i18n";
import { urlOf } from "../ui/router";
import { toast } from "../ui/Toast";

const LONGEST_RETRY_MS = 8000;

/** The server answered, and said no. */
export class Refused extends Error {
  constructor(
    readonly problem: Problem,
    /** False for a passing trouble, such as a busy server, after which it may be sent again. */
    readonly isAboutInput = true,
  ) {
    super(problem.message);
  }
}

/** A body is sent as JSON, unless it is a file. */
export async function request(route: string, body?: object, token?: string, signal?: AbortSignal) {
  const isFile = body instanceof Blob;
  const response = await fetch(urlOf(`api/${route}`), {
    signal,
    method: body ? "POST" : "GET",
    body: isFile ? body : body && JSON.stringify(body),
    headers: {
      "Accept-Language": language.value,
      ...(body && { "Content-Type": isFile ? "application/octet-stream" : "application/json" }),
      // Not in Authorization, where it would displace the password for a proxy.
      ...(token && { "Remiza-Token": token }),
    },
  });
  if (!response.ok) throw new Refused(await response.json(), [400, 413].includes(response.status));
  return response;
}

/** A `request` whose answer is JSON. */
export async function api<T>(route: string, body?: object, token?: string): Promise<T> {
  return (await request(route, body, token)).json();
}

/** Has the browser download what is already in memory. */
export function saveFile(name: string, content: Blob) {
  const link = Object.assign(document.createElement("a"), {
    download: name,
    href: URL.createObjectURL(content),
  });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** A refusal in the page's present language. */
export function explain(problem: Problem) {
  const key = `error-${problem.code}`;
  // A file's faults are a list, which only the server's own message has.
  return hasMessage(key) && problem.code !== "file-faults"
    ? t(key, problem.details)
    : problem.message;
}

/** Why a token no longer opens its table. */
export const explainLoss = ({ details }: Problem) => t(`people-lost-${details.why ?? "link"}`);

/** Why a request failed, whether it was refused or never arrived. */
export const reasonFor = (fault: unknown) =>
  fault instanceof Refused ? explain(fault.problem) : t("table-unreachable");

/** Shows a failed request as a toast. */
export function report(fault: unknown) {
  toast(reasonFor(fault));
}

/** A route's content, once it has come. A failure is reported, and tried again if it may pass. */
export function useApi<T>(route: string | undefined): T | undefined {
  const [content, setContent] = useState<T>();
  useEffect(() => {
    let isWanted = true;
    const ask = (failures: number) => {
      if (!isWanted || !route) return;
      api<T>(route).then(
        (answer) => isWanted && setContent(answer),
        (fault) => {
          if (isWanted && !failures) report(fault);
          const delay = Math.min(500 * 2 ** failures, LONGEST_RETRY_MS);
          const isFinal = fault instanceof Refused && fault.isAboutInput;
          if (!isFinal) setTimeout(() => ask(failures + 1), delay);
        },
      );
    };
    ask(0);
    return () => {
      isWanted = false;
    };
  }, [route]);
  return content;
}

/** What the server says of itself: its address for invitations, and the longest texts it takes. */
export const useServerInfo = () =>
  useApi<{ public_url: string | null; name_length: number; chat_length: number }>("server");
