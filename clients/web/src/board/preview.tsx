import { BLOCKED } from "../rules/grid.ts";

/** A small picture of a board, which nobody plays on. */
export function BoardPreview({ tiles, label }: { tiles: string[]; label: string }) {
  return (
    <div
      class="preview"
      style={{ "--size": Math.sqrt(tiles.length) }}
      role="img"
      aria-label={label}
    >
      {tiles.map((tile, at) =>
        tile === BLOCKED ? <span key={at} class="gap" /> : <span key={at}>{tile}</span>,
      )}
    </div>
  );
}
