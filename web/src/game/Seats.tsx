import { useState } from "preact/hooks";

import type { Dice, Game, Player } from "../api/types";
import { Still } from "../board/Still";
import { tableLink } from "../common/routes";
import { capital } from "../common/words";
import { Choice, type Choices, keywords } from "../panels/fields";
import { Side } from "../panels/Side";
import type { Table } from "../state/useTable";
import { type Pace, PACES } from "./useScene";

export const COMPUTERS: Choices<Player> = [
  ["random", "Random (easy)"],
  ["greedy", "Greedy (steady)"],
  ["search", "Search (hard)"],
];
export const DICE: Choices<Dice> = [
  ["rolled", "Vedette rolls"],
  ["typed", "We roll real dice"],
];

type Players = Record<string, Player>;

function Seats({
  sides,
  players,
  onChange,
}: {
  sides: readonly string[];
  players: Players;
  onChange: (players: Players) => void;
}) {
  return sides.map((side) => (
    <Choice
      label={
        <Side side={side} sides={sides}>
          {capital(side)}
        </Side>
      }
      value={players[side] ?? "person"}
      choices={[["person", "A person"], ...COMPUTERS]}
      onChange={(player) => onChange({ ...players, [side]: player })}
    />
  ));
}

/** What can be changed in mid-battle. */
export function Arrangements({
  table,
  game,
  pace,
  onPace,
}: {
  table: Table;
  game: Game;
  pace: Pace;
  onPace: (pace: Pace) => void;
}) {
  return (
    <details>
      <summary>Players, dice and pace</summary>
      <Seats
        sides={table.view.sides}
        players={game.players}
        onChange={(players) => void table.change({ change: "begin", players })}
      />
      <Choice
        label="Dice"
        value={game.dice}
        choices={DICE}
        onChange={(dice) => void table.change({ change: "begin", dice })}
      />
      <Choice
        label="Pace"
        value={pace}
        choices={keywords(Object.keys(PACES))}
        onChange={(chosen) => onPace(chosen as Pace)}
      />
    </details>
  );
}

/** Who plays which side, asked before a battle begins. */
export function Muster({ table }: { table: Table }) {
  const { view } = table;
  const { sides } = view;
  const [players, setPlayers] = useState<Players>(
    Object.fromEntries(sides.map((side, i) => [side, i === 0 ? "person" : "greedy"])),
  );
  const [dice, setDice] = useState<Dice>("rolled");
  return (
    <Still view={view}>
      <h2>Play a battle</h2>
      <p class="aside">{`${view.rules.title}, with its own turn sequence and its own way to win.`}</p>
      {sides.length === 2 ? (
        <>
          <Seats sides={sides} players={players} onChange={setPlayers} />
          <Choice label="Dice" value={dice} choices={DICE} onChange={setDice} />
          <button
            class="primary wide"
            disabled={table.changing}
            onClick={() => void table.change({ change: "begin", battle: true, players, dice })}
          >
            Begin the battle
          </button>
          <p class="aside">
            Random, greedy and search are the computer. Two people can share this screen. To watch, give both sides to
            the computer. You can change any of this as you play.
          </p>
        </>
      ) : (
        <p>
          A battle needs two sides. <a href={tableLink(view.id, "set-up")}>Set up the table</a> first.
        </p>
      )}
    </Still>
  );
}
