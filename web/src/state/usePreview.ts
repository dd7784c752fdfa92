import { useLayoutEffect, useMemo, useState } from "preact/hooks";

import { CANCELLED, Failure, messageOf, post } from "../api/client";
import type { Preview, Subject } from "../api/types";
import type { Source } from "./useAnswer";

/** How long a base must rest before slow odds are worth working out. */
const REST_MS = 150;
/** Channels are shared by all tabs, and one tab's questions must not cancel another's. */
const CHANNEL = Math.random().toString(36).slice(2);

interface Wish {
  key: string;
  source: Source;
  subject: Subject;
}

const keyOf = (source: Source, subject: Subject | null) => JSON.stringify([source, subject]);

/** Keeps one quick question in flight, so that a drag never queues stale ones behind the latest. */
class Previewer {
  private wish: Wish | null = null;
  private asking = false;
  private rest = 0;

  constructor(private readonly show: (wish: Wish, preview: Preview) => void) {}

  want(source: Source, subject: Subject | null) {
    const key = keyOf(source, subject);
    if (key === this.wish?.key) return;
    this.wish = subject && { key, source, subject };
    clearTimeout(this.rest);
    if (this.wish && !this.asking) void this.askQuickly(this.wish);
  }

  private async ask({ source, subject }: Wish, thorough: boolean): Promise<Preview | null> {
    const route = `${source.path}/questions${thorough ? `?channel=${CHANNEL}` : ""}`;
    try {
      return await post<Preview>(route, { ask: "preview", ...subject, thorough });
    } catch (error) {
      if (error instanceof Failure && error.status === CANCELLED) return null;
      return { action: {}, ledger: [], refused: messageOf(error) };
    }
  }

  private async askQuickly(wish: Wish) {
    this.asking = true;
    const preview = await this.ask(wish, false);
    this.asking = false;
    if (!this.wish) return;
    if (preview) this.show(wish, preview);
    if (this.wish !== wish) void this.askQuickly(this.wish);
    else if (preview?.unfinished) this.rest = setTimeout(() => void this.askThoroughly(wish), REST_MS);
  }

  private async askThoroughly(wish: Wish) {
    const preview = await this.ask(wish, true);
    if (preview && this.wish === wish) this.show(wish, preview);
  }
}

export function usePreview(source: Source, subject: Subject | null) {
  const [shown, setShown] = useState<{ wish: Wish; preview: Preview }>();
  const previewer = useMemo(() => new Previewer((wish, preview) => setShown({ wish, preview })), []);
  const key = keyOf(source, subject);
  // An ordinary effect would wait for the next paint, and so lose a frame.
  useLayoutEffect(() => {
    previewer.want(source, subject);
    if (!subject) setShown(undefined);
  }, [key]);
  useLayoutEffect(() => () => previewer.want(source, null), []);

  const kindOf = (wish: Omit<Wish, "key">) => JSON.stringify([wish.source, Object.keys(wish.subject)]);
  return {
    /** During a drag it may be of a moment ago, which `current` tells. */
    preview: shown && subject && kindOf(shown.wish) === kindOf({ source, subject }) ? shown.preview : undefined,
    current: shown?.wish.key === key,
    /** Asks about what is about to be the subject, so that the server works while the page is drawn. */
    expect: (next: Subject) => previewer.want(source, next),
  };
}
