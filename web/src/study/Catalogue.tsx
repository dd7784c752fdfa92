import { useMemo, useState } from "preact/hooks";

import type { Entry, Place, Rule, Shelf, View } from "../api/types";
import { Board } from "../board/Board";
import type { Push } from "../board/pushes";
import { catalogueLink, openTable } from "../common/routes";
import { orderText, spoken } from "../common/words";
import { gistOf, marksOf, Outlook } from "../panels/Outlook";
import { useRoute } from "../state/useAnswer";
import { usePreview } from "../state/usePreview";

const SECTIONS = { C: "Combat", S: "Shooting", R: "Retreat and pursuit", P: "Passage" };

/** A rule's text, which is a list with names in backticks. */
function Clauses({ text }: { text: string }) {
  return (
    <ul class="clauses">
      {text
        .split(/(?:^|\n)- /)
        .map(
          (clause) =>
            clause && <li>{clause.split("`").map((part, i) => (i % 2 === 1 ? <code>{part}</code> : part))}</li>,
        )}
    </ul>
  );
}

/** A mechanic's example, whose bases can be put anywhere to see what the rule makes of it. */
function Demonstration({ rule, view }: { rule: Rule; view: View }) {
  const example = `mechanics/${rule.name}`;
  const [places, setPlaces] = useState<Place[]>([]);
  const [push, setPush] = useState<Push | null>(null);
  const [selection, setSelection] = useState<string[]>([]);
  const [lit, setLit] = useState<Entry>();
  const along = (moved: readonly Place[] = []) => [
    ...places.filter(({ unit }) => !moved.some((place) => place.unit === unit)),
    ...moved,
  ];
  const { preview } = usePreview({ path: `examples/${example}`, version: 0 }, { place: along(push?.places) });
  const units = useMemo(
    () => view.units.map((unit) => ({ ...unit, ...places.find((place) => place.unit === unit.id) })),
    [view, places],
  );
  return (
    <div class="workspace">
      <div class="stage">
        <div class="banner">
          <div>
            <h1>{`${rule.id ?? ""} ${spoken(rule.name)}`}</h1>
            <p>{rule.summary}</p>
          </div>
          <div class="row">
            {places.length > 0 && <button onClick={() => setPlaces([])}>Put them back</button>}
            <button class="primary" onClick={() => openTable({ example }, "umpire")}>
              Open on a table
            </button>
          </div>
        </div>
        <Board
          settles
          view={view}
          units={units}
          selection={selection}
          onSelect={setSelection}
          movable={(unit) => unit.presence === "on-table"}
          push={push}
          onPush={(pushed, stage) => {
            const down = stage === "dropped" || stage === "confirmed";
            if (down) setPlaces(along(pushed?.places));
            setPush(down ? null : pushed);
          }}
          ledger={preview && marksOf(preview)}
          lit={lit}
        >
          {preview && (
            <div class={`slip ${preview.refused === undefined ? "" : "illegal"}`}>
              <p>
                <b>{orderText(preview.action, units)}</b>{" "}
                {gistOf(preview, units) || "Drag the bases to see what changes."}
              </p>
            </div>
          )}
        </Board>
      </div>
      <aside class="panel">
        <details open>
          <summary>{rule.source === undefined ? "The rule" : `The rule, after ${rule.source}`}</summary>
          <Clauses text={rule.text ?? ""} />
        </details>
        <h2>{view.title}</h2>
        {preview && <Outlook preview={preview} cast={{ units, sides: view.sides, onLit: setLit }} />}
      </aside>
    </div>
  );
}

function Mechanic({ name }: { name: string }) {
  const rule = useRoute<Rule>(`rules/${name}`);
  const view = useRoute<View>(`examples/mechanics/${name}`);
  return rule && view ? <Demonstration rule={rule} view={view} /> : <div class="workspace" />;
}

export function Catalogue({ name }: { name?: string }) {
  const mechanics = useRoute<Shelf>("rules")?.mechanics ?? [];
  const [search, setSearch] = useState("");
  const shown = name || mechanics[0]?.name;
  const words = (rule: Rule) =>
    [rule.id, spoken(rule.name), rule.summary, rule.source, rule.slots].join(" ").toLowerCase();
  const found = mechanics.filter((rule) => words(rule).includes(search.toLowerCase()));
  return (
    <div class="catalogue">
      <nav aria-label="Mechanics">
        <input
          type="search"
          aria-label="Search the mechanics"
          placeholder="Search, such as flank"
          value={search}
          onInput={(event) => setSearch(event.currentTarget.value)}
        />
        {Object.entries(SECTIONS).map(([letter, title]) => {
          const rules = found.filter(({ id }) => id?.startsWith(letter));
          return (
            rules.length > 0 && (
              <section>
                <h3>{title}</h3>
                {rules.map((rule) => (
                  <a
                    href={catalogueLink(rule.name)}
                    title={rule.summary}
                    aria-current={rule.name === shown ? "page" : undefined}
                  >
                    <small>{rule.id}</small> {spoken(rule.name)}
                  </a>
                ))}
              </section>
            )
          );
        })}
      </nav>
      {shown !== undefined && <Mechanic key={shown} name={shown} />}
    </div>
  );
}
