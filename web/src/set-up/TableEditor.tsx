import type { Action, Position, View } from "../api/types";
import { capital } from "../common/words";
import { facingOn } from "../geometry/grid";
import { Choice, keywords, NumberField, TextField, Tick } from "../panels/fields";

interface Props {
  view: View;
  position: Position;
  save: (position: Position) => void;
}

const OF_BATTLES = ["pass", "proceed", "skip", "deploy"];

/** The action that the file asks about, which `vedette rule`, `odds` and `compare` take. */
function ActionEditor({ view, position, save }: Props) {
  const action = position.action ?? {};
  const edit = (keys: Action) => save({ ...position, action: { ...action, ...keys } });
  const units = view.units.filter((unit) => unit.strength > 0).map((unit) => [unit.id, unit.name] as const);
  const verbs = view.rules.actions.filter((verb) => !OF_BATTLES.includes(verb));
  return (
    <>
      <h3>The action to rule on</h3>
      <Choice
        label="Do"
        value={action.do ?? "melee"}
        choices={keywords(verbs)}
        onChange={(verb) => save({ ...position, action: { do: verb, unit: action.unit, target: action.target } })}
      />
      <Choice
        label="Unit"
        value={action.unit ?? ""}
        choices={[["", "Any"], ...units]}
        onChange={(unit) => edit({ unit: unit || undefined })}
      />
      <Choice
        label="Target"
        value={action.target ?? ""}
        choices={[["", "Any"], ...units]}
        onChange={(target) => edit({ target: target || undefined })}
      />
      <Tick
        label="Fight on until it is decided"
        value={action.rounds === "all"}
        onChange={(all) => edit({ rounds: all ? "all" : undefined })}
      />
    </>
  );
}

export function TableEditor(props: Props) {
  const { view, position, save } = props;
  const { table, scenario } = position;
  const { ground } = view;
  const size = (label: string, key: keyof Position["table"]) => (
    <NumberField
      label={label}
      value={table[key]}
      onChange={(value) => save({ ...position, table: { ...table, [key]: value } })}
    />
  );
  function layGround(grid: string) {
    const placeOf = (id: string) => view.units.find((unit) => unit.id === id);
    const unit = position.unit?.map((keys) => {
      const { at, facing = 0 } = placeOf(keys.id) ?? {};

      return (keys.at ?? keys.cell)
        ? { ...keys, cell: undefined, at, facing: grid ? facingOn({ kind: grid }, facing) : facing }
        : keys;
    });
    save({ ...position, unit, table: { grid: grid || undefined, width: ground.width, depth: ground.depth } });
  }
  return (
    <>
      <TextField label="Title" value={view.title} onChange={(title) => save({ ...position, title })} />
      <Choice
        label="Ground"
        value={table.grid ?? ""}
        choices={[
          ["", "Free table"],
          ["hex", "Hexes"],
          ["square", "Squares"],
        ]}
        onChange={layGround}
      />
      {ground.grid
        ? [size("Columns", "columns"), size("Rows", "rows"), size("Cell (mm)", "cell")]
        : [size("Width (mm)", "width"), size("Depth (mm)", "depth")]}
      <p class="aside">A length may give its own measure, such as 4ft or 90cm.</p>
      <h3>As a battle</h3>
      <NumberField
        label="Turn limit"
        value={scenario?.turns}
        placeholder="The rulebook's"
        onChange={(turns) => save({ ...position, scenario: { ...scenario, turns } })}
      />
      <Choice
        label="First to move"
        value={scenario?.first ?? ""}
        choices={[
          ["", "The first side"],
          ["toss", "Toss for it"],
          ...view.sides.map((side) => [side, capital(side)] as const),
        ]}
        onChange={(first) => save({ ...position, scenario: { ...scenario, first: first || undefined } })}
      />
      <ActionEditor {...props} />
    </>
  );
}
