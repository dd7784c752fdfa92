// What a press on the table begins, by the tool in use and what is under the pointer.
import type { Point, Unit } from "../api/types";
import { centreOf, cornersOf, nearestOn } from "../geometry/bases";
import { boxOf, clamp, distance, isInBox, minus } from "../geometry/plane";
import { swung } from "./Handles";
import type { BoardProps } from "./props";
import { type Hand, handOf, pointed, type Push, putDown, slid } from "./pushes";
import type { Tool } from "./Toolbar";
import type { Drag } from "./usePointers";

export type Line = readonly [Point, Point];

export interface Pressing extends BoardProps {
  tool: Tool;
  pixel: number;
  setRuler: (line?: Line) => void;
  setLasso: (line?: Line) => void;
}

export const dataOf = (target: EventTarget | null, key: string) =>
  target instanceof Element ? (target.closest(`[data-${key}]`)?.getAttribute(`data-${key}`) ?? undefined) : undefined;

/** How far a base is drawn into a fit: about a fingertip, but never so far that it cannot be put between two. */
export const pullOn = ({ width }: { width: number }, pixel: number) => clamp(12 * pixel, width * 0.12, width * 0.35);

const onTable = (units: readonly Unit[]) => units.filter((unit) => unit.presence === "on-table");

function measuring({ units, pixel, setRuler }: Pressing, from: Point): Drag {
  const caught = (at: Point) => {
    const isNear = (point: Point) => distance(point, at) < 9 * pixel;
    const corners = onTable(units).flatMap((unit) => (unit.round ? [] : cornersOf(unit)));
    return (
      corners.find(isNear) ??
      onTable(units)
        .map((unit) => nearestOn(unit, at))
        .find(isNear) ??
      at
    );
  };
  return { move: (to) => setRuler([caught(from), caught(to)]), tap: () => setRuler() };
}

function gathering({ units, selection, onSelect, setLasso }: Pressing, from: Point, pressed?: Unit): Drag {
  const toggled = (id: string) =>
    selection.includes(id) ? selection.filter((other) => other !== id) : [...selection, id];
  return {
    move: (to) => setLasso([from, to]),
    drop(to) {
      setLasso();
      onSelect(
        onTable(units)
          .filter((unit) => isInBox(boxOf([from, to]), centreOf(unit)))
          .map((unit) => unit.id),
      );
    },
    tap: () => onSelect(pressed ? toggled(pressed.id) : []),
    cancel: () => setLasso(),
  };
}

function pushing(
  { push, onPush }: Pressing,
  next: (to: Point, event: PointerEvent) => Push,
  ending: "dropped" | "held",
): Drag {
  let latest = push;
  return {
    move(to, event) {
      latest = next(to, event);
      onPush(latest, "moving");
    },
    drop: () => onPush(latest, ending),
    cancel: () => onPush(push, "held"),
  };
}

function sliding(pressing: Pressing, hand: Hand, from: Point): Drag {
  const next = (to: Point, { altKey }: PointerEvent) =>
    (pressing.pointing ? pointed(hand, to) : undefined) ??
    slid(hand, minus(to, from), altKey ? 0 : pullOn(hand.lead, pressing.pixel));
  return pushing(pressing, next, "dropped");
}

/** A base may be far smaller than a fingertip, so a near miss counts. */
function pressedAt({ units, push, pixel }: Pressing, at: Point, { pointerType }: PointerEvent): Unit | undefined {
  const bases = units.flatMap((unit) => {
    const place = push?.places.find((each) => each.unit === unit.id);
    return place !== undefined || unit.presence === "on-table"
      ? [{ unit, off: distance(nearestOn({ ...unit, ...place }, at), at) }]
      : [];
  });
  const slack = (pointerType === "touch" ? 16 : 5) * pixel;
  return bases.filter(({ off }) => off <= slack).sort((a, b) => a.off - b.off)[0]?.unit;
}

export function dragFrom(pressing: Pressing, from: Point, event: PointerEvent): Drag {
  const { units, view, selection, push, tool, movable, onSelect, onPush } = pressing;
  if (tool === "ruler") return measuring(pressing, from);
  const special = pressing.grab?.(from, event);
  if (special) return special;

  const pressed = pressedAt(pressing, from, event);
  const inGroup = pressed !== undefined && selection.includes(pressed.id) && selection.length > 1;
  if (event.shiftKey || (tool === "group" && !inGroup)) return gathering(pressing, from, pressed);

  const held = (ids: readonly string[]) =>
    handOf(
      ids.filter((id) => units.some((unit) => unit.id === id && movable(unit))),
      units,
      view.ground,
      push,
    );
  const ending = pressing.settles ? "dropped" : "held";
  const knob = dataOf(event.target, "handle");
  const hand = held(selection);
  if (knob && hand) return pushing(pressing, (to) => swung(hand, knob, from, to), ending);

  // One that has no base on the table goes wherever is tapped, which may be on a friend that it is to join.
  if (hand && hand.lead.presence !== "on-table" && pressed?.id !== hand.lead.id) {
    const facing = (push ? undefined : pressing.handling?.facing) ?? hand.lead.facing;
    const arriving = { ...hand, lead: { ...hand.lead, facing } };
    return { tap: (at) => onPush(putDown(arriving, at, pullOn(hand.lead, pressing.pixel)), ending) };
  }
  if (!pressed) return { tap: () => onSelect([]) };
  const ids = [pressed.id, ...(inGroup ? selection.filter((id) => id !== pressed.id) : [])];
  const taken = movable(pressed) ? held(ids) : undefined;
  if (!selection.includes(pressed.id) && taken) onSelect(ids);
  const tap = tool === "group" ? gathering(pressing, from, pressed).tap : () => onSelect([pressed.id]);
  return taken ? { ...sliding(pressing, taken, from), tap: push && !inGroup ? undefined : tap } : { tap };
}
