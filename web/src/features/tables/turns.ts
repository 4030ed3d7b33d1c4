import { signal } from "@preact/signals";
import type { TableSummary } from "@/wire/tables";

/** The player's open tables, as last loaded. */
export const myTables = signal<TableSummary[]>([]);

/** The table on this screen, which knows of a turn before the list does. */
export const shownTable = signal<{ code: string; awaitsMe: boolean } | null>(null);
