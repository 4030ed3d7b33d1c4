import type { Feature } from "@/shell";

export default {
  routes: [
    { path: "/daily/:game/play", load: () => import("./OpenDaily") },
    { path: "/daily/:game?", load: () => import("./Ranking") },
  ],
  home: [{ order: 2, load: () => import("./TodaysPuzzles") }],
} satisfies Feature;
