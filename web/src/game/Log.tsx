import { useState } from "preact/hooks";

import type { Act } from "../api/types";
import { orderText } from "../common/words";
import { type Cast, Ledger } from "../panels/Ledger";
import { Side } from "../panels/Side";

const SHOWN_AT_FIRST = 40;

/** How it came out, and what followed last. */
function headlineOf({ ledger, action }: Act, cast: Cast): string {
  const last = (...kinds: string[]) => ledger.findLast(({ kind }) => kinds.includes(kind));
  const upshot = last("result", "roll")
    ? last("move", "effect")
    : ledger.findLast(({ kind, units }) => kind === "move" && units?.[0] === action.unit);
  const told = ledger.filter((entry) => entry === upshot || entry === last("result")).map(({ text }) => text);
  return (
    told.join("; ") ||
    ((last("roll", "move", "effect") ?? last("heading") ?? ledger[0])?.text ?? orderText(action, cast.units))
  );
}

function Deed({ act, latest, cast }: { act: Act; latest: boolean; cast: Cast }) {
  const [chosen, setChosen] = useState<boolean>();
  const open = chosen ?? latest;
  const headline = headlineOf(act, cast);
  const undone = act.ledger.filter((entry) => entry.mechanic === "undo");
  return (
    <li>
      <button class="deed" aria-expanded={open} onClick={() => setChosen(!open)}>
        {act.side ? (
          <Side side={act.side} sides={cast.sides}>
            {headline}
          </Side>
        ) : (
          headline
        )}
      </button>
      {open && <Ledger ledger={act.ledger.filter((entry) => !undone.includes(entry))} cast={cast} />}
      {undone.map((entry) => (
        <p class="undone">{entry.text}</p>
      ))}
    </li>
  );
}

/** What has happened, latest first. The latest roll is shown with its working. */
export function Log({ log, undone, cast }: { log: readonly Act[]; undone: readonly string[]; cast: Cast }) {
  const [all, setAll] = useState(false);
  const acts = log.filter((act) => act.ledger.some(({ kind }) => kind !== "heading")).reverse();
  const latest =
    acts.slice(0, 3).find((act) => act.ledger.some((entry) => entry.kind === "result" || entry.kind === "move")) ??
    acts[0];
  if (acts.length + undone.length === 0) return null;
  return (
    <section aria-label="Log">
      <h3>Log</h3>
      {undone.map((text) => (
        <p class="undone">{text}</p>
      ))}
      <p class="unseen" aria-live="polite">
        {latest && headlineOf(latest, cast)}
      </p>
      <ol class="log">
        {(all ? acts : acts.slice(0, SHOWN_AT_FIRST)).flatMap((act, i) => [
          act.turn > 0 && act.turn !== acts[i - 1]?.turn && (
            <li key={`turn ${act.turn}`} class="turn">{`Turn ${act.turn}`}</li>
          ),
          <Deed key={act.number} act={act} latest={act === latest} cast={cast} />,
        ])}
      </ol>
      {!all && acts.length > SHOWN_AT_FIRST && <button onClick={() => setAll(true)}>Show earlier</button>}
    </section>
  );
}
