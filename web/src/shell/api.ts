import { useEffect, useState } from "preact/hooks";
import type { Problem } from "../protocol";
import { hasMessage, language, t } from "./i18n";
import { urlOf } from "./router";
import { toast } from "./Toast";

export class Refused extends Error {
  constructor(readonly problem: Problem) {
    super(problem.message);
  }
}

export async function api<T>(route: string, body?: object, token?: string): Promise<T> {
  const response = await fetch(urlOf(`api/${route}`), {
    method: body ? "POST" : "GET",
    body: body && JSON.stringify(body),
    headers: {
      "Accept-Language": language.value,
      ...(body && { "Content-Type": "application/json" }),
      ...(token && { Authorization: `Bearer ${token}` }),
    },
  });
  const content = await response.json();
  if (!response.ok) throw new Refused(content);
  return content;
}

export function explain(problem: Problem) {
  const key = `error-${problem.code}`;
  return hasMessage(key) ? t(key, problem.details) : problem.message;
}

export function report(fault: unknown) {
  toast(fault instanceof Refused ? explain(fault.problem) : t("table-unreachable"));
}

export function useApi<T>(route: string): T | undefined {
  const [content, setContent] = useState<T>();
  useEffect(() => {
    api<T>(route).then(setContent, report);
  }, [route]);
  return content;
}
