import { ICON_PATHS, type IconName } from "./iconPaths";

export type { IconName };

/** Decoration only: the text or label beside it carries the meaning. */
export function Icon({ name, size }: { name: IconName; size?: number }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true" style={size ? { fontSize: size } : undefined}>
      <path d={ICON_PATHS[name]} />
    </svg>
  );
}
