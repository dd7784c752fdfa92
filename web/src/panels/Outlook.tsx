import type { Preview, Spread, Unit } from "../api/types";
import { percent, share } from "../common/chance";
import { sentence } from "../common/words";
import { Chances, likeliestFirst } from "./Chances";
import { type Cast, Ledger } from "./Ledger";

/** What of a preview's ledger to draw: contacts and moves, and a measurement only where it is the point. */
export function marksOf({ ledger, refused }: Pick<Preview, "ledger" | "refused">) {
  const last = (kind: string) => ledger.findLast((entry) => entry.kind === kind);
  const telling = [last("measure"), refused === undefined ? undefined : last("area")];
  return ledger.filter((entry) => (entry.kind !== "measure" && entry.kind !== "area") || telling.includes(entry));
}

/** A preview in a few words: how its fight may go, or if there may be none, the likeliest fates. */
export function gistOf({ refused, odds, unfinished, ledger }: Preview, units: readonly Unit[]): string {
  if (refused !== undefined) return sentence(refused);
  if (!odds)
    return unfinished ? "Working out the odds…" : (ledger.findLast(({ kind }) => kind === "result")?.text ?? "");
  const isSure = (verdicts: Spread) =>
    Object.values(verdicts).reduce<number>((sum, chance) => sum + share(chance), 0) > 0.999;
  const fates = units.flatMap(({ id, name, strength }) =>
    Object.entries(odds.units[id]?.fate ?? {}).flatMap(([fate, chance]) =>
      fate === "held" || strength === 0 ? [] : [[`${name} ${fate}`, chance] as const],
    ),
  );
  const likeliest = likeliestFirst(Object.values(odds.verdicts).find(isSure) ?? Object.fromEntries(fates)).slice(0, 2);
  return likeliest.map(([outcome, chance]) => `${percent(chance)} ${outcome}`).join(" · ");
}

/** The odds of an action, and all that is known before its dice. */
export function Outlook({ preview, cast }: { preview: Preview; cast: Cast }) {
  const { refused, odds, ledger } = preview;
  const working = ledger.filter((entry) => entry.kind !== "refusal");
  return (
    <div class="outlook">
      {refused !== undefined && <p class="refused">{sentence(refused)}</p>}
      {preview.unfinished && <p class="aside">Working out the odds…</p>}
      {odds && <h3>{odds.method === "exact" ? "Exact odds" : "Odds"}</h3>}
      {odds && <Chances odds={odds} cast={cast} />}
      {working.length > 0 && <h3>Why</h3>}
      <Ledger ledger={working} cast={cast} />
    </div>
  );
}
