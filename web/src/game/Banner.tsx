import type { ComponentChildren } from "preact";

import type { Game, View } from "../api/types";
import { capital, sentence, spoken } from "../common/words";
import { Side } from "../panels/Side";

function stateOf(game: Game | undefined, halted: boolean): { side?: string | null; title: string; advice: string } {
  if (game?.result) {
    const { winner, why } = game.result;
    return {
      side: winner,
      title: winner === null ? "The battle is drawn" : `${capital(winner)} wins`,
      advice: sentence(why),
    };
  }
  if (game?.paused) {
    const { side, kind } = game.paused.question;
    const verb = { roll: "roll", card: "draw", decision: "decide" }[kind];
    return {
      side,
      title: side ? `${capital(side)} to ${verb}` : `Waiting for a ${kind}`,
      advice: "Answer in the panel.",
    };
  }
  if (!game?.battle)
    return { title: "Umpiring", advice: "Drag a base to move it, or on to an enemy to attack. No turns are kept." };
  const side = game.turn?.side ?? "";
  if (game.waiting === "order") return { side, title: `${capital(side)} to play`, advice: game.prompt?.text ?? "" };
  if (halted) return { side, title: "Paused", advice: "" };
  return { side, title: side ? `The computer is playing ${side}` : "The umpire is at work", advice: "" };
}

/** Whose turn it is, and what they can do. */
export function Banner({ view, halted, children }: { view: View; halted: boolean; children: ComponentChildren }) {
  const { side, title, advice } = stateOf(view.game, halted);
  const turn = view.game?.turn;
  return (
    <div class="banner">
      <div role="status">
        <h2>
          {side ? (
            <Side side={side} sides={view.sides}>
              {title}
            </Side>
          ) : (
            title
          )}
          {turn && (
            <small>{`Turn ${turn.number} of ${turn.limit}${view.game?.result ? "" : ` · ${spoken(turn.phase)}`}`}</small>
          )}
        </h2>
        <p>{advice}</p>
      </div>
      <div class="row">{children}</div>
    </div>
  );
}
