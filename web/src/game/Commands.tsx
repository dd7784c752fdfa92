import { post } from "../api/client";
import type { Action, Preview } from "../api/types";
import { complain, tell } from "../common/notices";
import { fileLink, savedAs } from "../common/routes";
import { isUndo, useShortcut } from "../panels/useShortcut";
import type { Table } from "../state/useTable";

export const PASS: Action = { do: "pass" };

interface Props {
  table: Table;
  /** The latest moment is being shown. */
  live: boolean;
  /** An order is waiting to be given or withdrawn, and must not be lost. */
  undecided: boolean;
  halted: boolean;
  onHalt: (halted: boolean) => void;
  onHint: (action: Action) => void;
  onPass: () => void;
}

/** The buttons that are about the game, and not about any one unit. */
export function Commands({ table, live, undecided, halted, onHalt, onHint, onPass }: Props) {
  const { game, id } = table.view;
  const playing = live && game?.battle === true && game.waiting === "order";
  const watching = game?.battle === true && !game.result && !Object.values(game.players).includes("person");
  const mayUndo = live && game?.undo === true;
  const undo = () => {
    if (mayUndo) void table.change({ change: "undo" });
  };
  useShortcut(isUndo, undo);
  const hint = async () => {
    const { action } = await post<Preview>(`${table.source.path}/questions`, { ask: "hint" });
    if (action.do === PASS.do) tell("Nothing more looks worth doing. End the phase.");
    else onHint(action);
  };
  const pass = () => {
    onPass();
    void table.change({ change: "order", action: PASS });
  };
  return (
    <>
      {playing && <button onClick={() => void hint().catch(complain)}>Hint</button>}
      {(watching || halted) && <button onClick={() => onHalt(!halted)}>{halted ? "Go on" : "Pause"}</button>}
      {!watching && (
        <button disabled={!mayUndo} onClick={undo}>
          Undo
        </button>
      )}
      {playing && (
        <button class="primary" disabled={table.changing || undecided} onClick={pass}>
          End phase
        </button>
      )}
      {game?.result && (
        <a class="button primary" href={fileLink(id, "report.html")} download={savedAs(table.view, "report.html")}>
          Battle report
        </a>
      )}
    </>
  );
}
