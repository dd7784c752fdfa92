import type { Palette, Unit, UnitKeys, View } from "../api/types";
import { capital, spoken, tidy } from "../common/words";
import { Choice, keywords, NumberField, TextField, Tick } from "../panels/fields";
import { toggled } from "./edits";

interface Props {
  unit: Unit;
  keys: UnitKeys;
  view: View;
  sides: readonly string[];
  palette: Palette;
  onEdit: (keys: Partial<UnitKeys>) => void;
}

/** What a type or a formation settles, and so must be left to it. */
const USUAL_BASE = { width: undefined, depth: undefined, round: undefined, files: undefined };

export function UnitEditor({ unit, keys, view, sides, palette, onEdit }: Props) {
  const type = palette.types.find(({ name }) => name === unit.type);
  const types = [...new Set([...palette.types.map(({ name }) => name), keys.type])];
  const stats = [...new Set([...Object.keys(unit.stats), ...palette.stats])];
  return (
    <>
      <TextField label="Name" value={unit.name} onChange={(name) => onEdit({ name: name || undefined })} />
      <Choice
        label="Side"
        value={unit.side}
        choices={sides.map((side) => [side, capital(side)])}
        onChange={(side) => onEdit({ side })}
      />
      <Choice
        label="Type"
        value={keys.type}
        choices={keywords(types)}
        onChange={(name) =>
          onEdit({ ...USUAL_BASE, type: name, strength: undefined, full_strength: undefined, formation: undefined })
        }
      />
      {type && type.formations.length > 0 && (
        <Choice
          label="Formation"
          value={unit.formation ?? ""}
          choices={keywords(type.formations)}
          onChange={(formation) => onEdit({ ...USUAL_BASE, formation })}
        />
      )}
      <NumberField
        label={`Strength (${view.rules.strength})`}
        value={unit.strength}
        onChange={(strength) => onEdit({ strength, full_strength: undefined })}
      />
      <NumberField label="Facing (degrees)" value={tidy(unit.facing, 2)} onChange={(facing) => onEdit({ facing })} />
      <details>
        <summary>Base</summary>
        <NumberField label="Width (mm)" value={unit.width} onChange={(width) => onEdit({ width })} />
        {!unit.round && <NumberField label="Depth (mm)" value={unit.depth} onChange={(depth) => onEdit({ depth })} />}
        <Tick
          label="Off the table, in reserve"
          value={unit.presence === "off-table"}
          onChange={(off) => onEdit({ status: off ? "off-table" : undefined, inside: undefined })}
        />
      </details>
      <details>
        <summary>Traits</summary>
        <div class="ticks">
          {palette.traits.map((trait) => (
            <Tick
              label={spoken(trait)}
              value={unit.traits.includes(trait)}
              disabled={unit.traits.includes(trait) && !keys.traits?.includes(trait)}
              onChange={(on) => onEdit({ traits: toggled(keys.traits, trait, on) })}
            />
          ))}
        </div>
      </details>
      <details>
        <summary>Conditions</summary>
        <div class="ticks">
          {palette.conditions.map((condition) => (
            <Tick
              label={spoken(condition)}
              value={condition in unit.conditions}
              onChange={(on) => {
                const kept = Object.entries(unit.conditions).filter(([name]) => name !== condition);
                onEdit({ conditions: Object.fromEntries(on ? [...kept, [condition, true]] : kept) });
              }}
            />
          ))}
        </div>
      </details>
      <details>
        <summary>Stats</summary>
        <p class="aside">
          Lengths are in mm, unless you type a measure, such as 4in. Clear one to restore the type's own.
        </p>
        {stats.map((stat) => (
          <NumberField
            label={spoken(stat)}
            value={keys.stats?.[stat]}
            placeholder={stat in unit.stats ? tidy(unit.stats[stat] ?? 0, 2) : ""}
            onChange={(value) => onEdit({ stats: { ...keys.stats, [stat]: value } })}
          />
        ))}
      </details>
    </>
  );
}
