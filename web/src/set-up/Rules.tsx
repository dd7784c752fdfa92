import type { Option, Palette, Plain, Position, Shelf, View } from "../api/types";
import { catalogueLink } from "../common/routes";
import { spoken } from "../common/words";
import { Choice, keywords, numberOrText, TextField } from "../panels/fields";
import { useRoute } from "../state/useAnswer";
import { toggled } from "./edits";

interface Props {
  view: View;
  position: Position;
  palette: Palette;
  save: (position: Position, rules?: string) => void;
}

function OptionField({
  option,
  value,
  onChange,
}: {
  option: Option;
  value?: Plain;
  onChange: (value?: Plain) => void;
}) {
  const { kind, choices, shown } = option;
  const label = `${option.summary}${option.house ? " (house)" : ""}`;
  const text =
    value === undefined
      ? ""
      : [value]
          .flat()
          .map((item) => (typeof item === "object" ? "" : String(item)))
          .join(", ");
  const read = (typed: string): Plain | undefined => {
    if (typed === "" || kind === "text") return typed || undefined;
    if (kind === "flag") return typed === "true";
    return kind === "list" || kind === "lengths"
      ? typed.split(",").map((item) => numberOrText(item.trim()) ?? "")
      : numberOrText(typed);
  };
  if (kind !== "flag" && !choices)
    return (
      <TextField
        label={label}
        title={option.name}
        value={text}
        placeholder={shown}
        onChange={(typed) => onChange(read(typed))}
      />
    );
  const offered = keywords((choices ?? ["true", "false"]).map(String));
  return (
    <Choice
      label={label}
      title={option.name}
      value={text}
      choices={[["", `As usual (${shown})`], ...offered]}
      onChange={(typed) => onChange(read(typed))}
    />
  );
}

/** The rulebook, the mechanics swapped in, and their options. */
export function Rules({ view, position, palette, save }: Props) {
  const shelf = useRoute<Shelf>("rules");
  if (!shelf) return null;
  const books = shelf.books.map(({ name, title }) => [name, title ?? name] as const);
  const own = books.some(([name]) => name === position.rules) ? [] : [[position.rules, view.rules.title] as const];
  const offered = [...shelf.mechanics, ...shelf.other_mechanics].filter(
    ({ name }) => !view.rules.mechanics.includes(name),
  );
  const slots = [...new Set(offered.map(({ slots: its }) => its?.[0] ?? "other"))];
  const owners = [...new Set(palette.options.map(({ owner }) => owner))];
  const optionsWithout = (owner: string) =>
    Object.fromEntries(Object.entries(position.options ?? {}).filter(([name]) => name !== owner));
  const changeBook = (rules: string) => {
    const bare = !position.unit?.length && !position.terrain?.length;
    if (bare) save({ title: position.title, rules, table: {} });
    else save({ ...position, options: undefined, action: undefined }, rules);
  };
  return (
    <>
      <Choice label="Rulebook" value={position.rules} choices={[...own, ...books]} onChange={changeBook} />
      <p class="aside">{shelf.books.find(({ name }) => name === position.rules)?.summary}</p>
      <h3>Mechanics</h3>
      <label class="field">
        <span>Swap in</span>
        <select
          value=""
          onChange={(event) => save({ ...position, use: toggled(position.use, event.currentTarget.value, true) })}
        >
          <option value="">Choose a mechanic…</option>
          {slots.map((slot) => (
            <optgroup label={spoken(slot)}>
              {offered
                .filter(({ slots: its }) => (its?.[0] ?? "other") === slot)
                .map(({ name, id, summary }) => (
                  <option value={name} title={summary}>{`${id ?? ""} ${spoken(name)}`}</option>
                ))}
            </optgroup>
          ))}
        </select>
      </label>
      {position.use?.map((name) => (
        <p class="row">
          <b>{name}</b>
          <button
            aria-label={`Take out ${name}`}
            onClick={() =>
              save({ ...position, use: toggled(position.use, name, false), options: optionsWithout(name) })
            }
          >
            Take out
          </button>
        </p>
      ))}
      <p class="aside">
        {`In use: ${view.rules.mechanics.join(", ")}. `}
        <a href={catalogueLink()}>Browse the catalogue</a>.
      </p>
      {owners.length > 0 && <h3>Options</h3>}
      {owners.map((owner) => (
        <details key={owner} class="options">
          <summary>{spoken(owner)}</summary>
          {palette.options
            .filter((option) => option.owner === owner)
            .map((option) => (
              <OptionField
                option={option}
                value={position.options?.[owner]?.[option.name]}
                onChange={(value) =>
                  save({
                    ...position,
                    options: { ...position.options, [owner]: { ...position.options?.[owner], [option.name]: value } },
                  })
                }
              />
            ))}
        </details>
      ))}
    </>
  );
}
