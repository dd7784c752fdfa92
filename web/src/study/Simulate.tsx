import { useState } from "preact/hooks";

import type { Player, Run, Simulation, TableView, Typed } from "../api/types";
import { liveryOf } from "../board/liveries";
import { percent } from "../common/chance";
import { capital, counted, nameOf, tidy } from "../common/words";
import { COMPUTERS } from "../game/Seats";
import { Choice, NumberField, TextField } from "../panels/fields";
import { Side } from "../panels/Side";
import { Progress } from "./Progress";
import { useStudy } from "./useStudy";

interface Props {
  run: Run;
  view: TableView;
}

/** One bar, from the first side's wins through the draws to the second's. */
function Wins({ run, view: { sides } }: Props) {
  const parts = sides.map((side) => ({ name: side, count: run.wins[side] ?? 0, livery: liveryOf(side, sides) }));
  parts.splice(1, 0, { name: "drawn", count: run.draws, livery: "drawn" });
  return (
    <div class="wins" role="img" aria-label={parts.map(({ name, count }) => `${name} ${count}`).join(", ")}>
      {parts
        .filter(({ count }) => count > 0)
        .map(({ name, count, livery }) => (
          <span class={`fill ${livery}`} style={{ flexGrow: String(count) }} title={`${name}: ${count}`}>
            {count / run.battles >= 0.12 && `${capital(name)} ${tidy((100 * count) / run.battles, 0)}%`}
          </span>
        ))}
    </div>
  );
}

function Lengths({ run }: { run: Run }) {
  const counts = run.turns?.battles ?? {};
  const turns = Object.keys(counts).map(Number);
  const most = Math.max(...Object.values(counts));
  const first = Math.min(...turns);
  return (
    <div>
      <h3>{`Turns: ${tidy(run.turns?.mean ?? 0)} on average`}</h3>
      <ol class="columns">
        {Array.from({ length: Math.max(...turns) - first + 1 }, (_, i) => (
          <li title={counted(counts[first + i] ?? 0, "battle")}>
            <span style={{ height: `${(90 * (counts[first + i] ?? 0)) / most}px` }} />
            {first + i}
          </li>
        ))}
      </ol>
    </div>
  );
}

function Losses({ run, view, side }: Props & { side: string }) {
  const units = Object.entries(run.units ?? {}).filter(([, unit]) => unit.side === side && unit.strength > 0);
  return (
    <table class="chart">
      <caption>
        <Side side={side} sides={view.sides}>{`What ${side} loses on average`}</Side>
      </caption>
      <tbody>
        {units.map(([id, { mean_lost, strength }]) => (
          <tr>
            <th scope="row">{nameOf(view.units, id)}</th>
            <td>
              <div class={`gauge ${liveryOf(side, view.sides)}`}>
                <span class="track">
                  <span class="fill" style={{ width: `${(100 * mean_lost) / strength}%` }} />
                </span>
                <span class="reading">{percent(mean_lost / strength)}</span>
              </div>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Returns({ run, view }: Props) {
  return (
    <>
      <h3>{counted(run.battles, "battle")}</h3>
      <Wins run={run} view={view} />
      <p class="aside">
        {Object.entries(run.intervals?.wins ?? {}).map(
          ([side, [low, high]]) => `${capital(side)} won ${run.wins[side] ?? 0}: ${percent(low)} to ${percent(high)}. `,
        )}
        These intervals hold the true chance 19 times in 20.
      </p>
      <div class="pair">
        <Lengths run={run} />
        <div>
          <h3>How they ended</h3>
          {run.endings?.map(({ why, battles }) => (
            <p>
              <b>{battles}</b> {why}
            </p>
          ))}
        </div>
        {view.sides.map((side) => (
          <Losses run={run} view={view} side={side} />
        ))}
      </div>
    </>
  );
}

function Sweep({ sweep, view }: { sweep: NonNullable<Simulation["sweep"]>; view: TableView }) {
  return (
    <table class="chart">
      <caption>{`Wins by ${sweep.key}`}</caption>
      <tbody>
        {sweep.values.map((run) => (
          <tr>
            <th scope="row">{run.value}</th>
            <td>
              <Wins run={run} view={view} />
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Simulate({ view }: { view: TableView }) {
  const [battles, setBattles] = useState<Typed | undefined>(100);
  const [seed, setSeed] = useState<Typed | undefined>(1);
  const [sweep, setSweep] = useState("");
  const [players, setPlayers] = useState<Record<string, Player>>({});
  const { id, study, start, cancel } = useStudy<Simulation>();
  const result = study?.result;
  return (
    <section class="card" aria-label="Simulate">
      <h2>Simulate battles</h2>
      <p class="aside">The computer plays this table from its start, again and again. Is it fair?</p>
      <div class="form">
        {view.sides.map((side) => (
          <Choice
            label={
              <Side side={side} sides={view.sides}>
                {capital(side)}
              </Side>
            }
            value={players[side] ?? "greedy"}
            choices={COMPUTERS}
            onChange={(player) => setPlayers({ ...players, [side]: player })}
          />
        ))}
        <NumberField label="Battles" value={battles} onChange={setBattles} />
        <NumberField label="Seed" value={seed} onChange={setSeed} />
        <TextField
          label="Sweep"
          title="Plays the battles once for each value"
          value={sweep}
          placeholder="Optional: scenario.turns=4..8"
          onChange={setSweep}
        />
      </div>
      <Progress
        id={id}
        study={study}
        table={view}
        noun="simulation"
        verb="Simulate"
        onCancel={cancel}
        onStart={() => start({ table: view.id, simulate: { battles, seed, players, sweep: sweep || undefined } })}
      />
      {result &&
        result.battles > 0 &&
        (result.sweep ? <Sweep sweep={result.sweep} view={view} /> : <Returns run={result} view={view} />)}
    </section>
  );
}
