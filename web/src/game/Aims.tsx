import { sentence } from "../common/words";

/** How the battle is won, and how it stands. */
export function Aims({ aims }: { aims: readonly string[] }) {
  return (
    <details class="aims" open>
      <summary>How to win</summary>
      {aims.map((aim) => (
        <p class="aside">{sentence(aim)}</p>
      ))}
    </details>
  );
}
