import { useLoad } from "@/net";
import { Await, NotFound, Redirect, Route, Routes } from "@/ui";
import { Play } from "./Play";
import { pathOf, resumeOrBegin } from "./runs";
import { restoreSet } from "./symbolSets";
import "./mosaik.css";

export default function Screen() {
  return (
    <Await value={useLoad(restoreSet, [])}>
      {() => (
        <Routes>
          <Route path="/mosaik" component={Opening} />
          <Route path="/mosaik/a/:id">{({ id }) => <Play key={id} id={id} />}</Route>
          <Route>
            <NotFound />
          </Route>
        </Routes>
      )}
    </Await>
  );
}

function Opening() {
  return <Await value={useLoad(resumeOrBegin, [])}>{(id) => <Redirect to={pathOf(id)} replace />}</Await>;
}
