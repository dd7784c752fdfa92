import type { ComponentChildren } from "preact";

import type { Entry, Unit } from "../api/types";
import { capital, signed, tidy } from "../common/words";
import { Die } from "./Die";
import { Side } from "./Side";

export interface Cast {
  units: readonly Unit[];
  sides: readonly string[];
  /** Lights up on the table what a line is about. */
  onLit: (entry?: Entry) => void;
}

const MOST_DICE_DRAWN = 12;

/** The handlers by which a pointer or the focus lights up an entry. */
export const lighting = (entry: Entry, onLit: Cast["onLit"]) => ({
  onPointerEnter: () => onLit(entry),
  onPointerLeave: ({ pointerType }: PointerEvent) => pointerType !== "touch" && onLit(),
  onFocus: () => onLit(entry),
  onBlur: () => onLit(),
});

function wording({ kind, text, value = 0, faces = [] }: Entry): ComponentChildren {
  if (kind === "factor" || kind === "total") {
    return (
      <>
        <b class="figure">{kind === "total" ? `= ${tidy(value, 2)}` : signed(value)}</b> {text}
      </>
    );
  }
  const drawn = faces.length <= MOST_DICE_DRAWN ? faces : [];
  return (
    <>
      {drawn.length > 0 && (
        <span class="dice" aria-hidden="true">
          {drawn.map((face) => (
            <Die face={face} />
          ))}
        </span>
      )}
      {text}
    </>
  );
}

function Line({ entry, previous, cast }: { entry: Entry; previous?: Entry; cast: Cast }) {
  const isSum = (each?: Entry) => each?.kind === "factor" || each?.kind === "total";
  const opensSum = isSum(entry) && !(isSum(previous) && previous?.units?.[0] === entry.units?.[0]);
  const unit = opensSum ? cast.units.find(({ id }) => id === entry.units?.[0]) : undefined;
  const pointable = entry.units !== undefined || entry.line !== undefined;
  return (
    <>
      {unit && (
        <li class="whose" {...lighting({ ...entry, units: [unit.id] }, cast.onLit)}>
          <Side side={unit.side} sides={cast.sides}>
            {unit.name}
          </Side>
        </li>
      )}
      <li
        class={`entry ${entry.kind}`}
        title={entry.mechanic}
        tabindex={pointable ? 0 : undefined}
        {...lighting(entry, cast.onLit)}
      >
        {entry.kind === "refusal" ? capital(entry.text) : wording(entry)}
        {entry.house && (
          <abbr class="house" title="Our own value or procedure, not the published rule's">
            house
          </abbr>
        )}
      </li>
    </>
  );
}

/** A ruling's working, line by line. */
export function Ledger({ ledger, cast }: { ledger: readonly Entry[]; cast: Cast }) {
  const lines = ledger.filter((entry) => entry.kind !== "setting");
  const settings = ledger.filter((entry) => entry.kind === "setting");
  return (
    <>
      <ul class="ledger">
        {lines.map((entry, i) => (
          <Line entry={entry} previous={lines[i - 1]} cast={cast} />
        ))}
      </ul>
      {settings.length > 0 && (
        <details class="settings">
          <summary>Options read</summary>
          <ul class="ledger">
            {settings.map((entry) => (
              <Line entry={entry} cast={cast} />
            ))}
          </ul>
        </details>
      )}
    </>
  );
}
