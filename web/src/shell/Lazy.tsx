import type { ComponentChildren, ComponentType } from "preact";
import { useErrorBoundary } from "preact/hooks";
import { t } from "@/i18n";
import { useLoad } from "@/net/useLoad";
import { ErrorState, Loading } from "@/ui/states";
import type { LazyComponent } from "./contract";
import { placed } from "./registry";

const loaded = new WeakMap<LazyComponent, ComponentType>();

// Browsers remember a failed import, and after an update the old files are gone: only a reload helps.
const reloadPage = () => location.reload();

function Boundary({ children }: { children: ComponentChildren }) {
  const [error] = useErrorBoundary((caught) => reportError(caught));
  return error ? <ErrorState error={error} onRetry={reloadPage} /> : children;
}

/** Loads a component on demand and contains its failures. `load` must be the same function each time. */
export function Lazy({ load, quiet }: { load: LazyComponent; quiet?: boolean }) {
  const { error } = useLoad(async () => loaded.set(load, (await load()).default), [load]);
  const Component = loaded.get(load);
  if (Component) {
    return (
      <Boundary key={load}>
        <Component />
      </Boundary>
    );
  }
  if (quiet) return null;
  return error ? <ErrorState error={t("shell.loadFailed")} onRetry={reloadPage} /> : <Loading />;
}

/** What features add to a slot, with the shell's own content at order 0. */
export function Slot({
  name,
  children,
}: {
  name: Parameters<typeof placed>[0];
  children?: ComponentChildren;
}) {
  const show = (before: boolean) =>
    placed(name)
      .filter(({ order }) => order < 0 === before)
      .map(({ load }) => <Lazy key={load} load={load} quiet />);
  return (
    <>
      {show(true)}
      {children}
      {show(false)}
    </>
  );
}
