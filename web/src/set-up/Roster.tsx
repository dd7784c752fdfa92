import { useState } from "preact/hooks";

import type { RosterKeys, TroopType, Uploads } from "../api/types";
import { uploads } from "../api/uploads";
import { complain } from "../common/notices";

/** Whether the troops were added. */
export type Muster = (roster: RosterKeys, files?: Uploads) => Promise<boolean>;

/** Adds a whole army to one side, from a CSV file or as a player would write it down. */
export function Roster({ side, types, muster }: { side: string; types: readonly TroopType[]; muster: Muster }) {
  const [troops, setTroops] = useState("");
  return (
    <section class="roster" aria-label="Roster">
      <form
        class="row"
        onSubmit={(event) => {
          event.preventDefault();
          muster({ side, troops }).then((made) => made && setTroops(""), complain);
        }}
      >
        <input
          aria-label="Army list"
          placeholder={`Or: ${types
            .slice(-2)
            .map(({ name }) => `2 x ${name}`)
            .join(", ")}`}
          autocapitalize="off"
          spellcheck={false}
          value={troops}
          onInput={(event) => setTroops(event.currentTarget.value)}
        />
        <button disabled={troops.trim() === ""}>Deploy</button>
        <label class="button">
          Import a CSV…
          <input
            class="unseen"
            type="file"
            accept=".csv,.tsv,.txt"
            onChange={({ currentTarget: input }) => {
              const file = input.files?.[0];
              if (file)
                uploads([file])
                  .then((files) => muster({ side, file: file.name }, files))
                  .catch(complain);
              input.value = "";
            }}
          />
        </label>
      </form>
    </section>
  );
}
