// Exact fractions can have hundreds of digits, which is more than a double holds.
import type { Chance } from "../api/types";

function termsOf(fraction: string): [above: bigint, below: bigint] {
  const [above = "0", below = "1"] = fraction.split("/");
  return [BigInt(above), BigInt(below)];
}

export function share(chance: Chance | undefined): number {
  if (typeof chance !== "string") return chance ?? 0;
  const [above, below] = termsOf(chance);
  const precision = 10n ** 15n;
  return Number((above * precision) / below) / Number(precision);
}

export function sumOf(one: Chance, other: Chance): Chance {
  if (typeof one !== "string" || typeof other !== "string") return Math.min(1, share(one) + share(other));
  const [[a, b], [c, d]] = [termsOf(one), termsOf(other)];
  const above = a * d + c * b;
  return above === 0n ? "0" : above === b * d ? "1" : `${above}/${b * d}`;
}

/** What is possible is never shown as 0%, nor what is uncertain as 100%. */
export function percent(chance: Chance): string {
  const figure = (100 * share(chance)).toFixed(1);
  if (figure === "0.0") return chance === 0 || chance === "0" ? "0%" : "<0.1%";
  if (figure === "100.0") return chance === 1 || chance === "1" ? "100%" : ">99.9%";
  return `${figure}%`;
}
