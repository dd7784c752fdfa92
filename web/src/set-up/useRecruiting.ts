import type { RefObject } from "preact";
import { useState } from "preact/hooks";

import type { Point, Position, TroopType, Unit, View } from "../api/types";
import { pullOn } from "../board/drags";
import type { Camera } from "../board/useCamera";
import { tell } from "../common/notices";
import { centredAt, cornersOf, overlap } from "../geometry/bases";
import { isInBox, plus } from "../geometry/plane";
import { snapped } from "../geometry/snap";
import { freshId, placement, withRecruit } from "./edits";
import type { Recruiting } from "./Troops";

/** A new unit on its way from the palette, which the server has yet to hear of. */
export function useRecruiting(
  view: View,
  position: Position,
  sides: readonly string[],
  camera: RefObject<Camera | null>,
  save: (position: Position, id: string) => Promise<unknown>,
) {
  const [recruit, setRecruit] = useState<Unit>();
  const { ground } = view;
  const others = view.units.filter((unit) => unit.presence === "on-table");

  function standing(type: TroopType, side: string, centre: Point, pull: number): Unit {
    const facing = others.findLast((unit) => unit.side === side)?.facing ?? (sides.indexOf(side) % 2) * 180;
    const id = freshId(position, side, type.name);
    const cell = ground.grid?.cell ?? Infinity;
    const shrink = Math.min(1, (0.95 * cell) / Math.hypot(type.width, type.depth));
    const troops = { ...type, width: type.width * shrink, depth: type.depth * shrink, side };
    const { at, facing: turned } = snapped(
      { ...troops, ...centredAt(troops, centre, facing) },
      { ground, others, pull },
    );
    const state = { full_strength: type.strength, prisoners: 0, files: 1, ranks: 1, fate: "held", conditions: {} };
    return { ...troops, ...state, at, facing: turned, id, name: id, type: type.name, presence: "on-table" };
  }

  const enlist = async (unit: Unit) => {
    await save(
      withRecruit(position, { id: unit.id, side: unit.side, type: unit.type, ...placement(unit, ground) }),
      unit.id,
    );
    setRecruit(undefined);
  };
  const hasRoom = (unit: Unit) =>
    cornersOf(unit).every((corner) => isInBox({ low: [0, 0], high: [ground.width, ground.depth] }, corner)) &&
    !others.some((other) => overlap(unit, other));

  const recruiting: Recruiting = {
    hover(type, side, event) {
      const over = document.elementFromPoint(event.clientX, event.clientY)?.closest(".board");
      setRecruit(
        over && camera.current
          ? standing(type, side, camera.current.pointAt(event), pullOn(type, camera.current.pixel))
          : undefined,
      );
    },
    drop: () => recruit && void enlist(recruit),
    cancel: () => setRecruit(undefined),
    add(type, side) {
      const away = sides.indexOf(side) % 2 === 0 ? -1 : 1;
      const step = ground.grid?.cell ?? Math.max(type.width, type.depth);
      const middle = camera.current?.centre ?? [0, 0];
      for (let i = 0; i < 200; i++) {
        const file = i % 9;
        const across = Math.ceil(file / 2) * (file % 2 === 0 ? -1 : 1) * (ground.grid?.cell ?? type.width);
        const unit = standing(type, side, plus(middle, [across, away * step * (1 + Math.floor(i / 9))]), 0);
        if (hasRoom(unit)) return void enlist(unit);
      }
      tell("There is no room near the middle of the view. Drag the troops to where they are to stand.");
    },
  };
  return { recruit: view.units.some((unit) => unit.id === recruit?.id) ? undefined : recruit, recruiting };
}
