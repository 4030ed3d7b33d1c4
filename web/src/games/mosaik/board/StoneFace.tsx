import { Glyph } from "../art/Glyph";
import type { Face } from "../symbolSets";

/** A player's image only ever appears in an <img>, where nothing runs and nothing is fetched. */
export function StoneFace({ face }: { face: Face }) {
  return (
    <span class="mosaik-face" style={{ "--glaze": face.glaze }}>
      {face.layers ? (
        <svg viewBox="0 0 48 48" aria-hidden="true">
          <Glyph layers={face.layers} />
        </svg>
      ) : (
        <img src={face.url} alt="" draggable={false} />
      )}
    </span>
  );
}
