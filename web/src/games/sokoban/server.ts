import { language, t } from "@/i18n";
import { ApiError, api, ensureSession } from "@/net";
import type { Added, CollectionInfo, Moves, Place, SearchLine, SearchRequest } from "@/wire/sokoban";

export const API = "/api/sokoban";
export const PICKER = "/sokoban/levels";
/** Levels on one page of a collection, as the server cuts them. */
export const PAGE_SIZE = 200;

export const playPath = ({ collection, number }: Place) => `/sokoban/play/${collection}/${number}`;
export const levelUrl = ({ collection, number }: Place) =>
  `${API}/collections/${encodeURIComponent(collection)}/levels/${number}`;

export async function fetchSolution(id: number): Promise<string> {
  return (await api.get<Moves>(`${API}/solutions/${id}`)).lurd;
}

export function addLevels(content: Blob | string, query: { name?: string; listed?: boolean } = {}) {
  return api.post<Added>(`${API}/collections`, new Blob([content]), { query });
}

export function titleOf({ id, kind, title }: Pick<CollectionInfo, "id" | "kind" | "title">): string {
  if (kind === "teaching" || kind === "loose") return t(`sokoban.kind.${kind}`);
  const grade = kind === "generated" && id.match(/easy|medium|hard/)?.[0];
  return grade ? t(`sokoban.grade.${grade}`) : title;
}

export function levelTitle(collectionId: string, number: number, title: string): string {
  if (collectionId === "teaching") return t(`sokoban.teach.${number}.title`);
  const isOnlyNumber = /^(level\s*)?\d+$/i.test(title) || collectionId.startsWith("generated");
  return isOnlyNumber ? "" : title.replace(/^\d+ '(.*)'$/, "$1");
}

export const nameOf = (name: string | null) => name ?? t("sokoban.guest");

export function countsOf({ moves, pushes }: { moves: number; pushes: number }): string {
  return `${t("sokoban.movesCount", { count: moves })}, ${t("sokoban.pushesCount", { count: pushes })}`;
}

/** Runs the solver and resolves with its last line. Aborting ends the search on the server. */
export async function search(
  request: Partial<SearchRequest>,
  signal: AbortSignal,
  onProgress: (line: SearchLine) => void,
): Promise<SearchLine> {
  await ensureSession();
  const headers = { "Content-Type": "application/json", "Accept-Language": language.peek() };
  const lost = (): never => {
    throw new ApiError(0, "offline", t("ui.error.offline"));
  };
  const body = JSON.stringify(request);
  const response = await fetch(`${API}/search`, { method: "POST", headers, body, signal }).catch(lost);
  if (!response.ok || !response.body) {
    const { error } = await response.json().catch(lost);
    throw new ApiError(response.status, error.code, error.message);
  }
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  for (let unread = ""; ; ) {
    const { value, done } = await reader.read().catch(lost);
    if (done) lost();
    const lines = (unread + value).split("\n");
    unread = lines.pop() ?? "";
    for (const line of lines.map((text): SearchLine => JSON.parse(text))) {
      if (line.error) throw new ApiError(422, "search", line.error);
      if (line.status) return line;
      onProgress(line);
    }
  }
}
