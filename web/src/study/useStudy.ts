import { useEffect, useState } from "preact/hooks";

import { get, messageOf, post, remove } from "../api/client";
import type { Study } from "../api/types";
import { complain } from "../common/notices";

const POLL_MS = 200;

/** A comparison or a simulation, followed as it runs. Leaving it cancels it. */
export function useStudy<Result>() {
  const [id, setId] = useState<string>();
  const [study, setStudy] = useState<Study<Result>>();
  const fail = (error: unknown) => setStudy({ state: "failed", done: 0, total: 0, error: messageOf(error) });

  useEffect(() => {
    if (id === undefined) return undefined;
    let timer = 0;
    let running = true;
    const poll = () =>
      get<Study<Result>>(`studies/${id}`).then((latest) => {
        if (!running) return;
        setStudy(latest);
        running = latest.state === "running";
        if (running) timer = setTimeout(() => void poll(), POLL_MS);
      }, fail);
    void poll();
    return () => {
      clearTimeout(timer);
      if (running) remove(`studies/${id}`).catch(complain);
      running = false;
    };
  }, [id]);

  return {
    id,
    study,
    start: (request: object) => {
      setStudy({ state: "running", done: 0, total: 0 });
      post<{ id: string }>("studies", request).then((made) => setId(made.id), fail);
    },
    cancel: () => void remove(`studies/${id ?? ""}`).catch(complain),
  };
}
