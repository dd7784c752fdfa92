import { useEffect, useMemo, useState } from "preact/hooks";

import { Failure, get, messageOf, post, STALE, UNREACHABLE } from "../api/client";
import type { Change, TableView } from "../api/types";
import { complain, tell } from "../common/notices";
import type { Source } from "./useAnswer";

const RETRY_MS = 1000;

interface Standing {
  /** Its log is whole, though the server sends only what is new. */
  view?: TableView;
  /** Why it could not be loaded. */
  failure?: string;
  offline: boolean;
  changing: boolean;
}

/** A change is `lost` if another tab came first, or the server is away. */
type Outcome = "made" | "refused" | "lost";

export interface Table {
  view: TableView;
  source: Source;
  offline: boolean;
  changing: boolean;
  /** The user is told why, if it is not made. */
  change: (change: Change) => Promise<Outcome>;
}

/** One saved table, kept in step with the server. */
class Link {
  private standing: Standing = { offline: false, changing: false };
  private queue: Promise<unknown> = Promise.resolve();
  private retry = 0;
  private closed = false;

  constructor(
    readonly path: string,
    private readonly show: (standing: Standing) => void,
  ) {}

  /** Changes go one at a time, each on the revision that the last left. */
  change = (change: Change) => this.inTurn(() => this.send(change));

  refresh = () => void this.inTurn(() => this.load());

  close() {
    this.closed = true;
    clearTimeout(this.retry);
  }

  private inTurn<Result>(job: () => Promise<Result>): Promise<Result> {
    const result = this.queue.then(job);
    this.queue = result;
    return result;
  }

  private update(standing: Partial<Standing>) {
    this.standing = { ...this.standing, ...standing };
    if (!this.closed) this.show(this.standing);
  }

  private async load() {
    clearTimeout(this.retry);
    try {
      const view = await get<TableView>(this.path);
      const known = this.standing.view;
      this.update({ view: known?.revision === view.revision ? known : view, offline: false, failure: undefined });
    } catch (error) {
      const offline = error instanceof Failure && error.status === UNREACHABLE;
      this.update({ offline, failure: messageOf(error) });
      if (offline && !this.closed) this.retry = setTimeout(this.refresh, RETRY_MS);
    }
  }

  private async send(change: Change): Promise<Outcome> {
    const known = this.standing.view;
    if (!known) return "lost";
    const log = known.game?.log ?? [];
    this.update({ changing: true });
    try {
      const view = await post<TableView>(`${this.path}/changes?revision=${known.revision}&since=${log.length}`, change);
      if (view.game) view.game.log = [...log.slice(0, view.game.actions), ...view.game.log];
      this.update({ view, changing: false });
      return "made";
    } catch (error) {
      const status = error instanceof Failure ? error.status : undefined;
      const lost = status === STALE || status === UNREACHABLE;
      if (lost) await this.load();
      if (status === STALE && change.change !== "advance")
        tell("This table had been changed in another tab, so nothing was done. Here it is as it now stands.");
      if (status !== STALE && !this.standing.offline) complain(error);
      this.update({ changing: false });
      return lost ? "lost" : "refused";
    }
  }
}

export function useTable(id: string): { table?: Table; failure?: string } {
  const [standing, setStanding] = useState<Standing>({ offline: false, changing: false });
  const link = useMemo(() => new Link(`tables/${id}`, setStanding), [id]);
  useEffect(() => {
    link.refresh();
    addEventListener("focus", link.refresh);
    return () => {
      removeEventListener("focus", link.refresh);
      link.close();
    };
  }, [link]);

  const { view, failure, offline, changing } = standing;
  if (!view) return { failure };
  return {
    table: { view, offline, changing, source: { path: link.path, version: view.revision }, change: link.change },
  };
}
