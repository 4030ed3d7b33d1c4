import { useSignalEffect } from "@preact/signals";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { Route, Switch, useLocation } from "wouter-preact";
import { localized, t } from "@/i18n";
import { online } from "@/net/connection";
import { dialogOpen, topLayer } from "@/ui/layers";
import { Notices } from "@/ui/notices";
import { Prompts } from "@/ui/prompts";
import { settingsOpen } from "@/ui/settings";
import { NotFound } from "@/ui/states";
import { fullTitle, sectionTitle } from "@/ui/title";
import { Header } from "./Header";
import { Home } from "./Home";
import { KeysDialog } from "./KeysDialog";
import { Lazy } from "./Lazy";
import { ManualDialog, ManualPage } from "./Manual";
import { shownManual } from "./manualPages";
import { featureRoutes, findGame, screens } from "./registry";
import { SettingsDialog } from "./SettingsDialog";

function onEscape(event: KeyboardEvent): void {
  if (event.key !== "Escape" || event.defaultPrevented || event.isComposing) return;
  event.preventDefault();
  if (event.repeat) return;
  const dismiss = topLayer.peek()?.dismiss;
  if (dismiss) dismiss();
  else settingsOpen.value = !settingsOpen.peek();
}

function Screen({ section }: { section: string }) {
  const screen = screens.get(section);
  if (screen) return <Lazy load={screen} />;
  return (
    <Switch>
      <Route path="/" component={Home} />
      <Route path="/manual/:game/:page?" component={ManualPage} />
      {featureRoutes.map(({ path, load }) => (
        <Route key={path} path={path}>
          <Lazy load={load} />
        </Route>
      ))}
      <Route>
        <NotFound />
      </Route>
    </Switch>
  );
}

export function App() {
  const [path] = useLocation();
  const section = path.split("/")[1] ?? "";
  const game = findGame(section);
  const gameName = game ? localized(game.name) : "";
  const main = useRef<HTMLElement>(null);

  useLayoutEffect(() => {
    // On the window, so that a screen's own handler comes first and can keep the key.
    addEventListener("keydown", onEscape);
    return () => removeEventListener("keydown", onEscape);
  }, []);
  useEffect(() => {
    sectionTitle.value = gameName;
  }, [gameName]);
  useSignalEffect(() => {
    document.title = fullTitle.value;
  });
  useLayoutEffect(() => main.current?.scrollTo(0, 0), [path]);
  useLayoutEffect(() => {
    settingsOpen.value = false;
    shownManual.value = null;
  }, [section]);

  return (
    <>
      <Header game={game} />
      <main ref={main} class="screen">
        <Screen section={section} />
      </main>
      <Overlays />
    </>
  );
}

function Overlays() {
  return (
    <>
      <div role="status" class="offline-slot">
        {!online.value && (
          <p class="offline tone-warning">
            <span class="spinner" />
            {t("shell.offline")}
          </p>
        )}
      </div>
      <SettingsDialog />
      <ManualDialog />
      <KeysDialog />
      <Prompts />
      {!dialogOpen.value && <Notices />}
    </>
  );
}
