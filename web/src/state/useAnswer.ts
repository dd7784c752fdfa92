import { useEffect, useState } from "preact/hooks";

import { get, post } from "../api/client";
import { complain } from "../common/notices";

/** What `ask` gives, asked again whenever `key` changes. It is undefined until then, and while the key is null. */
function useKeyed<Answer>(key: string | null, ask: () => Promise<Answer>): Answer | undefined {
  const [known, setKnown] = useState<{ key: string; answer: Answer }>();
  useEffect(() => {
    if (key === null) return undefined;
    let wanted = true;
    ask().then(
      (answer) => {
        if (wanted) setKnown({ key, answer });
      },
      (error: unknown) => {
        if (wanted) complain(error);
      },
    );
    return () => {
      wanted = false;
    };
  }, [key]);
  return known?.key === key ? known.answer : undefined;
}

export const useRoute = <Answer>(path: string | null, version = 0) =>
  useKeyed(path === null ? null : `${path} ${version}`, () => get<Answer>(path ?? ""));

/** A table or an example, and anything that changes when its answers might. */
export interface Source {
  path: string;
  version: string | number;
}

export const useAnswer = <Answer>(source: Source, question: object | null) =>
  useKeyed(question && JSON.stringify([source, question]), () =>
    post<Answer>(`${source.path}/questions`, question ?? {}),
  );
