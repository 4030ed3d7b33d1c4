export type { Feature, GameModule } from "./contract";
export { Lazy } from "./Lazy";
export { openManual } from "./manualPages";
export { findGame, games } from "./registry";
