import type { Palette, TerrainKeys, View } from "../api/types";
import { paintOf } from "../board/Scenery";
import { capital, spoken } from "../common/words";
import { Choice, keywords, TextField } from "../panels/fields";

/** The kinds of terrain, of which one may be taken up to draw with. */
export function Brushes({
  palette,
  brush,
  onBrush,
}: {
  palette: Palette;
  brush?: string;
  onBrush: (kind?: string) => void;
}) {
  return (
    <>
      <p class="aside">
        {brush
          ? `Now draw the ${spoken(brush).toLowerCase()} on the table, or tap to put one down.`
          : "Pick a kind and draw it on the table. Tap a feature to change it."}
      </p>
      <div class="palette">
        {palette.terrain.map((terrain) => (
          <button
            aria-pressed={terrain.kind === brush}
            title={`${capital(terrain.going)} going`}
            onClick={() => onBrush(terrain.kind === brush ? undefined : terrain.kind)}
          >
            <svg viewBox="0 0 60 34" aria-hidden="true">
              <rect width="60" height="34" rx="8" fill={paintOf(terrain)} />
            </svg>
            {spoken(terrain.kind)}
          </button>
        ))}
      </div>
    </>
  );
}

interface Props {
  feature: TerrainKeys;
  going: string;
  view: View;
  onEdit: (feature: TerrainKeys) => void;
}

export function TerrainEditor({ feature, going, view, onEdit }: Props) {
  return (
    <>
      {!view.ground.grid && <p class="aside">Drag it to move it, or drag its points to reshape it.</p>}
      <TextField
        label="Name"
        value={feature.name ?? ""}
        placeholder={feature.kind}
        onChange={(name) => onEdit({ ...feature, name: name || undefined })}
      />
      <Choice
        label="Going"
        value={going}
        choices={keywords(["good", "bad", "impassable"])}
        onChange={(chosen) => onEdit({ ...feature, going: chosen })}
      />
      <Choice
        label="Belongs to"
        value={feature.side ?? ""}
        choices={[["", "Nobody"], ...view.sides.map((side) => [side, capital(side)] as const)]}
        onChange={(side) => onEdit({ ...feature, side: side || undefined })}
      />
    </>
  );
}
