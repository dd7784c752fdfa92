// Labelled controls, which report a value once it has been entered.
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";

import { spoken } from "../common/words";

interface Field<Value> {
  label: ComponentChildren;
  value: Value;
  onChange: (value: Value) => void;
}

export function TextField({
  label,
  value,
  onChange,
  ...rest
}: Field<string> & { placeholder?: string; title?: string; numeric?: boolean }) {
  // What is half typed must outlast a redraw.
  const [typed, setTyped] = useState<string>();
  useEffect(() => setTyped(undefined), [value]);
  return (
    <label class="field" title={rest.title}>
      <span>{label}</span>
      <input
        value={typed ?? value}
        placeholder={rest.placeholder}
        inputmode={rest.numeric ? "decimal" : undefined}
        onInput={(event) => setTyped(event.currentTarget.value)}
        onChange={(event) => {
          setTyped(undefined);
          onChange(event.currentTarget.value.trim());
        }}
      />
    </label>
  );
}

/** A number if it reads as one, and otherwise the text, for the server to take as a length or to refuse by name. */
export const numberOrText = (text: string) =>
  text === "" ? undefined : Number.isNaN(Number(text)) ? text : Number(text);

export function NumberField({
  label,
  value,
  onChange,
  placeholder,
}: Field<number | string | undefined> & { placeholder?: string }) {
  return (
    <TextField
      numeric
      label={label}
      value={String(value ?? "")}
      placeholder={placeholder}
      onChange={(text) => onChange(numberOrText(text))}
    />
  );
}

export type Choices<Value> = readonly (readonly [value: Value, label: string])[];

export const keywords = (names: readonly string[]): Choices<string> => names.map((name) => [name, spoken(name)]);

export function Choice<Value extends string>({
  label,
  value,
  onChange,
  choices,
  title,
}: Field<Value> & { choices: Choices<Value>; title?: string }) {
  return (
    <label class="field" title={title}>
      <span>{label}</span>
      <select value={value} onChange={(event) => onChange(event.currentTarget.value as Value)}>
        {choices.map(([each, text]) => (
          <option value={each}>{text}</option>
        ))}
      </select>
    </label>
  );
}

export function Tick({ label, value, onChange, disabled }: Field<boolean> & { disabled?: boolean }) {
  return (
    <label class="tick">
      <input
        type="checkbox"
        checked={value}
        disabled={disabled}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      <span>{label}</span>
    </label>
  );
}

export function Segments<Value extends string>({
  label,
  value,
  onChange,
  choices,
}: Field<Value> & { label: string; choices: readonly (readonly [Value, ComponentChildren])[] }) {
  return (
    <div class="segments" role="group" aria-label={label}>
      {choices.map(([each, text]) => (
        <button aria-pressed={each === value} onClick={() => onChange(each)}>
          {text}
        </button>
      ))}
    </div>
  );
}
