import { language, t } from "@/i18n";
import { ApiError, api, attemptPath, createAttempt, ensureSession } from "@/net";
import { navigate } from "@/ui";
import type { LineQuery, LineView } from "@/wire/monobusch";

export function analysisPath(exported: string, ply?: number): string {
  const code = exported.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return `/monobusch/analysis/${code}${ply === undefined ? "" : `?at=${ply}`}`;
}

export function loadLine(exported: string, moves?: string[]): Promise<LineView> {
  return api.post<LineView>("/api/monobusch/line", { export: exported, moves });
}

export async function openPuzzle(winIn: number): Promise<void> {
  navigate(attemptPath(await createAttempt("monobusch", { winIn })));
}

/** Follows a search, which sends a line of JSON whenever it knows more. Aborting ends it. */
export async function follow<T>(
  path: string,
  query: LineQuery,
  signal: AbortSignal,
  onNews: (news: T) => void,
) {
  await ensureSession();
  const headers = { "Content-Type": "application/json", "Accept-Language": language.peek() };
  const lost = (): never => {
    throw new ApiError(0, "offline", t("ui.error.offline"));
  };
  const response = await fetch(path, { method: "POST", headers, body: JSON.stringify(query), signal }).catch(
    lost,
  );
  const reader = (response.body ?? lost()).pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (let done = false; !done; ) {
    const chunk = await reader.read().catch(lost);
    done = chunk.done;
    const lines = (rest + (chunk.value ?? "\n")).split("\n");
    rest = lines.pop() ?? "";
    for (const news of lines.filter(Boolean).map((line) => JSON.parse(line))) {
      if (news.error) throw new ApiError(response.status, news.error.code, news.error.message);
      onNews(news);
    }
  }
}
