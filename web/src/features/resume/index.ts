import type { Feature } from "@/shell";

export default { home: [{ order: 1, load: () => import("./Resume") }] } satisfies Feature;
