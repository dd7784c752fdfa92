import type { Outline, Troops, Unit } from "../api/types";
import { plightOf } from "../common/words";
import { clamp, wrapped } from "../geometry/plane";
import { Figures } from "./Figures";

/** In pixels. */
const SMALLEST_TEXT = 6.5;
const EASY_TEXT = 9;
const LARGEST_TEXT = 13;
/** The mean width of a letter, as a share of its height. */
const LETTER = 0.56;
const STAR = "M0-1l.26.66.7.04-.54.45.18.69L0 .46l-.6.38.18-.69-.54-.45.7-.04z";

/** A base's edge, in the frame of its pose. */
export function Edge({ base, class: classes }: { base: Outline; class: string }) {
  const { width, depth } = base;
  if (base.round) return <circle class={classes} cy={width / 2} r={width / 2} />;
  return <rect class={classes} x={-width / 2} width={width} height={depth} />;
}

/** A painted base with its figures. `plate` is the depth left clear at the rear. */
export function Stand({ troops, plate = 0 }: { troops: Troops; plate?: number }) {
  const { width, depth } = troops;
  const lip = Math.min(width, depth) * (troops.round ? 0.16 : 0.12);
  return (
    <>
      <Edge base={troops} class="paint" />
      <Edge base={troops} class="marking" />
      {troops.round ? (
        <path class="front" d={`M0 0l${lip} ${lip}h${-2 * lip}z`} />
      ) : (
        <rect class="front" x={-width / 2} width={width} height={lip} />
      )}
      <g transform={`translate(0 ${lip * 1.2})`}>
        <Figures troops={troops} depth={depth - plate - lip * (troops.round ? 2.2 : 1.5)} />
      </g>
    </>
  );
}

function shortened(unit: Unit, letters: number): string {
  // The livery tells the side already.
  const [first = "", rest] = unit.name.split(/[ -](.+)/s);
  const name = rest !== undefined && first.toLowerCase() === unit.side.toLowerCase() ? rest : unit.name;
  const whole = Array.from(name);
  if (whole.length <= letters) return name;
  // The number that ends a name is what tells it from its neighbours.
  const ending = /[ -](\w{1,3})$/.exec(name)?.[1] ?? "";
  return `${whole.slice(0, Math.max(1, letters - 1 - ending.length)).join("")}…${ending}`;
}

/** A unit's stand, with as much of its name and its state as there is room for at `pixel` mm to the pixel. */
export function Miniature({ unit, pixel, passengers }: { unit: Unit; pixel: number; passengers: readonly Unit[] }) {
  const { width, depth } = unit;
  const text = Math.min(
    depth * 0.46,
    width / 4,
    clamp(Math.min(depth * 0.3, width / 7), EASY_TEXT * pixel, LARGEST_TEXT * pixel),
  );
  const named = !unit.round && text >= SMALLEST_TEXT * pixel;
  const plate = named ? text * 1.15 : 0;
  const upright = wrapped(unit.facing + 90) > 180 ? 180 : 0;
  const pip = Math.min(Math.max(width, depth) * 0.3, 7 * pixel);
  // On a small base, a badge that tells nothing new would only hide the troops.
  const roomy = depth >= 2.6 * pip;
  const badges = [
    [unit, ...passengers].some((each) => each.traits.includes("general")) && <path class="star" d={STAR} />,
    unit.full_strength > 1 && (roomy || unit.strength < unit.full_strength) && (
      <text class={unit.strength > 99 ? "long" : undefined}>{unit.strength}</text>
    ),
    passengers.some((each) => !each.traits.includes("general")) && <text>+</text>,
    plightOf(unit).some(isTrouble) && <text class="trouble">!</text>,
  ].filter((badge) => badge !== false);
  return (
    <>
      <Stand troops={unit} plate={plate} />
      {named && (
        <g transform={`translate(0 ${depth - plate / 2}) rotate(${upright})`}>
          <rect class="plate" x={-width / 2} y={-plate / 2} width={width} height={plate} />
          <text class="name" transform={`scale(${text / 10})`}>
            {shortened(unit, Math.floor(width / text / LETTER))}
          </text>
        </g>
      )}
      {pip >= 5 * pixel &&
        badges.map((badge, i) => (
          <g
            class="badge"
            transform={`translate(${width / 2 - pip * (0.8 + 2 * i)} ${named ? pip * 0.9 : depth - pip * 0.3}) rotate(${-unit.facing}) scale(${pip / 7})`}
          >
            <circle r="7" />
            {badge}
          </g>
        ))}
    </>
  );
}

/** The common words for a unit in difficulty. Other conditions are listed on its card. */
const isTrouble = (condition: string) => /^(disorder|shaken|rout|flee|broken|wound|panic|beaten)/.test(condition);
