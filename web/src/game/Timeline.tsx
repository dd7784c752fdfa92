import type { Act } from "../api/types";
import { openTable } from "../common/routes";
import type { Table } from "../state/useTable";

interface Props {
  table: Table;
  log: readonly Act[];
  /** How many actions are being shown, if not all. */
  past?: number;
  onPast: (actions?: number) => void;
}

export function Timeline({ table, log, past, onPast }: Props) {
  const shown = past ?? log.length;
  const go = (actions: number) => onPast(actions < log.length ? actions : undefined);
  // Stepping passes over the actions of which there is nothing to see.
  const stops = () => [
    0,
    ...log.filter((act) => act.ledger.some((entry) => entry.kind !== "heading")).map((act) => act.number),
  ];
  const turn = log[shown]?.turn ?? 0;
  const resume = async () => {
    if (!confirm(`Take back everything after action ${shown}?`)) return;
    await table.change({ change: "undo", actions: shown });
    onPast();
  };
  return (
    <div class="timeline" role="group" aria-label="Timeline">
      <button
        aria-label="Step back"
        disabled={shown === 0}
        onClick={() => go(stops().findLast((stop) => stop < shown) ?? 0)}
      >
        ‹
      </button>
      <input
        type="range"
        aria-label="Actions shown"
        disabled={log.length === 0}
        min={0}
        max={log.length}
        value={shown}
        onInput={(event) => go(event.currentTarget.valueAsNumber)}
      />
      <button
        aria-label="Step on"
        disabled={past === undefined}
        onClick={() => go(stops().find((stop) => stop > shown) ?? log.length)}
      >
        ›
      </button>
      {past !== undefined && (
        <div class="row">
          <span>{`${turn > 0 ? `Turn ${turn}, after` : "After"} ${shown} of ${log.length} actions`}</span>
          <button class="primary" onClick={() => onPast()}>
            Back to the game
          </button>
          <button onClick={() => void resume()}>Go on from here</button>
          <button onClick={() => openTable({ copy: table.view.id, actions: shown }, "set-up")}>
            Copy to a new table
          </button>
        </div>
      )}
    </div>
  );
}
