import type { Feature } from "@/shell";

export default {
  routes: [{ path: "/profile", load: () => import("./Profile") }],
  header: [{ order: 1, load: () => import("./ProfileButton") }],
} satisfies Feature;
