import type { IconName } from "./iconPaths";

/** Grey, blue, green, orange and red. Each has an icon too, so colour never carries meaning alone. */
export type Tone = "neutral" | "info" | "success" | "warning" | "danger";

export const TONE_ICONS: Record<Tone, IconName> = {
  neutral: "info",
  info: "info",
  success: "check",
  warning: "warning",
  danger: "warning",
};
