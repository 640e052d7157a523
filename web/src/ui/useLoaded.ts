import { useEffect, useState } from "preact/hooks";

/** What `load` fetches, once it has come. With no `load`, or while it is on its way, undefined. */
export function useLoaded<T>(load: (() => Promise<T>) | undefined, fail: (fault: unknown) => void) {
  const [loaded, setLoaded] = useState<{ load: unknown; value: T }>();
  useEffect(() => {
    load?.().then((value) => setLoaded({ load, value }), fail);
  }, [load]);
  return loaded?.load === load ? loaded?.value : undefined;
}
