import { NotFound, Route, Routes } from "@/ui";
import { Replay } from "./Replay";
import { Settings } from "./Settings";
import { Start } from "./Start";
import { TableScreen } from "./TableScreen";
import "./ludo.css";

export default function Screen() {
  return (
    <>
      <Settings />
      <Routes>
        <Route path="/ludo" component={Start} />
        <Route path="/ludo/t/:code">{({ code }) => <TableScreen key={code} code={code} />}</Route>
        <Route path="/ludo/t/:code/replay">{({ code }) => <Replay key={code} code={code} />}</Route>
        <Route>
          <NotFound />
        </Route>
      </Routes>
    </>
  );
}
