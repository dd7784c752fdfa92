import { useState } from "preact/hooks";

import type { Chance, Comparison, Example, Saved, Shelf, TableView, Trial } from "../api/types";
import { liveryOf } from "../board/liveries";
import { percent, share, sumOf } from "../common/chance";
import { catalogueLink } from "../common/routes";
import { capital, signed, spoken } from "../common/words";
import { Choice, Segments } from "../panels/fields";
import { Side } from "../panels/Side";
import { useRoute } from "../state/useAnswer";
import { Progress } from "./Progress";
import { useStudy } from "./useStudy";

const MEASURES = [
  ["beaten", "Destroyed or driven back"],
  ["strength", "Strength lost"],
] as const;
type Measure = (typeof MEASURES)[number][0];

/** The darker part of a bar, and the whole. */
function tollOf(trial: Trial | undefined, side: string, measure: Measure): [Chance, Chance] | undefined {
  const toll = trial?.summary?.sides[side];
  if (!toll) return undefined;
  if (measure === "strength") return [toll.strength_lost, toll.strength_lost];
  return [toll.destroyed, sumOf(toll.destroyed, toll.gives_way)];
}

function Bar({
  row,
  side,
  sides,
  measure,
}: {
  row: Comparison["rows"][number];
  side: string;
  sides: readonly string[];
  measure: Measure;
}) {
  const [dark, whole] = tollOf(row, side, measure) ?? [0, 0];
  const before = tollOf(row.baseline, side, measure)?.[1];
  return (
    <td>
      <div class={`gauge ${liveryOf(side, sides)}`}>
        <span class="track">
          <span class="fill pale" style={{ width: `${100 * share(whole)}%` }} />
          <span class="fill" style={{ width: `${100 * share(dark)}%` }} />
          {before !== undefined && <span class="notch" style={{ left: `${100 * share(before)}%` }} />}
        </span>
        <span class="reading">
          {row.method === "sampled" && "~"}
          {percent(whole)}
          {before !== undefined && <small>{` ${signed(Math.round(100 * (share(whole) - share(before))))}`}</small>}
        </span>
      </div>
    </td>
  );
}

function Chart({ rows, sides }: { rows: Comparison["rows"]; sides: readonly string[] }) {
  const [measure, setMeasure] = useState<Measure>("beaten");
  const based = rows.some((row) => row.baseline);
  return (
    <>
      <Segments label="Measure" value={measure} choices={MEASURES} onChange={setMeasure} />
      <table class="chart" aria-label="Comparison">
        <thead>
          <tr>
            <td />
            {sides.map((side) => (
              <th scope="col">
                <Side side={side} sides={sides}>{`What ${side} suffers`}</Side>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr title={row.notes?.join(". ")}>
              <th scope="row">
                {row.id === undefined ? (
                  spoken(row.name)
                ) : (
                  <a href={catalogueLink(row.name)}>{`${row.id} ${spoken(row.name)}`}</a>
                )}
              </th>
              {row.skipped === undefined ? (
                sides.map((side) => <Bar row={row} side={side} sides={sides} measure={measure} />)
              ) : (
                <td class="aside" colspan={sides.length}>{`Skipped: ${row.skipped}`}</td>
              )}
            </tr>
          ))}
        </tbody>
      </table>
      <p class="aside">
        {measure === "beaten"
          ? "The chance that a unit of the side is destroyed (dark), or else gives way (pale)."
          : "The share of its strength that the side loses on average."}
        {based && " The notch is the baseline, and the small figure the change from it, in points."}
        {rows.some((row) => row.method === "sampled") && " A figure with ~ is sampled. The rest are exact."}
      </p>
    </>
  );
}

export function Compare({ view }: { view: TableView }) {
  const shelf = useRoute<Shelf>("rules");
  const examples =
    useRoute<{ examples: Example[] }>("examples")?.examples.filter(({ kind }) => kind === "teaching") ?? [];
  const tables = useRoute<{ tables: Saved[] }>("tables")?.tables.filter(({ id }) => id !== view.id) ?? [];
  const [across, setAcross] = useState("melee");
  const [baseline, setBaseline] = useState("");
  const { id, study, start, cancel } = useStudy<Comparison>();
  const slots = [...new Set(shelf?.mechanics.flatMap((mechanic) => mechanic.slots ?? []))];
  const lineup = across === "books" ? { books: shelf?.books.map(({ name }) => name) } : { slot: across };
  return (
    <section class="card" aria-label="Compare">
      <h2>Compare rules</h2>
      <p class="aside">The action on this table, ruled in turn by each mechanic or each rulebook.</p>
      <div class="form">
        <Choice
          label="Across"
          value={across}
          onChange={setAcross}
          choices={[...slots.map((slot) => [slot, `${capital(slot)} mechanics`] as const), ["books", "Rulebooks"]]}
        />
        <Choice
          label="Baseline"
          value={baseline}
          onChange={setBaseline}
          choices={[
            ["", "None"],
            ...tables.flatMap((table) => ("title" in table ? [[table.id, `Yours: ${table.title}`] as const] : [])),
            ...examples.map(({ name, title }) => [name, title] as const),
          ]}
        />
      </div>
      <Progress
        id={id}
        study={study}
        table={view}
        noun="comparison"
        verb="Compare"
        onCancel={cancel}
        onStart={() => start({ table: view.id, compare: { ...lineup, baseline: baseline || undefined } })}
      />
      {study?.result && <Chart rows={study.result.rows} sides={view.sides} />}
    </section>
  );
}
