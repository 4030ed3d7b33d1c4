import { type Attempt, api, attemptPath, useLoad } from "@/net";
import { Await, Redirect, useRoute } from "@/ui";

export default function OpenDaily() {
  const game = useRoute("/daily/:game/play")[1]?.game ?? "";
  const path = `/api/daily/${encodeURIComponent(game)}`;
  const opened = useLoad(() => api.post<Attempt<unknown, unknown>>(path), [game]);
  return <Await value={opened}>{(attempt) => <Redirect to={attemptPath(attempt)} replace />}</Await>;
}
