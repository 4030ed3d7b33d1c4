import "./ui/styles/index.css";
import "./shell/shell.css";
import { render } from "preact";
import { startTexts } from "./i18n";
import { startSession } from "./net/api";
import { App } from "./shell/App";
import { applyAppearance } from "./ui/appearance";
import { toastError } from "./ui/notices";

async function start(root: HTMLElement): Promise<void> {
  applyAppearance();
  const texts = startTexts();
  startSession((error) => void texts.then(() => toastError(error)));
  await texts;
  render(<App />, root);
  // Browsers offer service workers only on HTTPS and localhost; the app works the same without one.
  navigator.serviceWorker?.register("/sw.js").catch(() => undefined);
}

void start(document.getElementById("app") ?? document.body);
