import { listAttempts, useLoad } from "@/net";
import { Await, NotFound, Redirect, Route, Routes } from "@/ui";
import { Editor } from "./editor/Editor";
import { deal, openLink, pathOf } from "./games";
import { Play } from "./Play";
import "./mobger.css";

export default function Screen() {
  return (
    <Routes>
      <Route path="/mobger">{() => <Opening key="resume" find={resumeOrDeal} />}</Route>
      <Route path="/mobger/a/:id">{({ id }) => <Play id={id} />}</Route>
      <Route path="/mobger/p/:code">{({ code }) => <Opening key={code} find={() => openLink(code)} />}</Route>
      <Route path="/mobger/editor" component={Editor} />
      <Route>
        <NotFound />
      </Route>
    </Routes>
  );
}

async function resumeOrDeal(): Promise<string> {
  const latest = (await listAttempts("mobger")).find((attempt) => !attempt.daily);
  return latest && !latest.finished ? latest.id : deal();
}

function Opening({ find }: { find: () => Promise<string> }) {
  return <Await value={useLoad(find, [])}>{(id) => <Redirect to={pathOf(id)} replace />}</Await>;
}
