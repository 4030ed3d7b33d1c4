import type { Feature } from "@/shell";

export default {
  routes: [{ path: "/gallery", load: () => import("./Gallery") }],
  home: [{ order: 1, load: () => import("./Teaser") }],
  settings: [{ order: 1, load: () => import("./Teaser") }],
} satisfies Feature;
