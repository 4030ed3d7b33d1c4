import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { t } from "@/i18n";
import { compact } from "./appearance";
import { Button } from "./Button";
import { classes } from "./classes";
import { Dialog } from "./Dialog";
import type { IconName } from "./Icon";

export interface GameLayoutProps {
  /** The board. Its parent is a positioned size container, so 100%, cqw and cqh all work. */
  children: ComponentChildren;
  /** Width ÷ height: the board's parent is then the largest box of that shape that fits. */
  aspect?: number;
  status?: ComponentChildren;
  stats?: ComponentChildren;
  actions?: ComponentChildren;
  /** A <Lesson>, shown where it covers nothing. */
  lesson?: ComponentChildren;
  panel?: ComponentChildren;
  panelTitle?: string;
  panelIcon?: IconName;
  /** Give both to control the phone's sheet, for example to close it on "New game". */
  sheetOpen?: boolean;
  onSheetChange?: (open: boolean) => void;
  class?: string;
}

/** Fills the window below the header and never scrolls. The panel becomes a sheet on a phone. */
export function GameLayout(props: GameLayoutProps) {
  const { children, aspect, status, stats, actions, lesson, panel } = props;
  const [ownOpen, setOwnOpen] = useState(false);
  const setOpen = props.onSheetChange ?? setOwnOpen;
  const panelTitle = props.panelTitle ?? t("ui.options");
  const sheet = panel && compact.value;
  return (
    <div class={classes("game-layout", props.class)}>
      <div class="game-main">
        {(status || stats) && (
          <div class="game-top">
            {status}
            {stats && <div class="stats">{stats}</div>}
          </div>
        )}
        {lesson}
        <div class="game-stage">
          <div
            class={classes("game-board", aspect !== undefined && "game-board-shaped")}
            style={{ "--aspect": aspect }}
          >
            {children}
          </div>
        </div>
        {(actions || sheet) && (
          <div class="game-actions">
            {actions}
            {sheet && (
              <Button
                icon={props.panelIcon ?? "sliders"}
                collapse
                aria-haspopup="dialog"
                onClick={() => setOpen(true)}
              >
                {panelTitle}
              </Button>
            )}
          </div>
        )}
      </div>
      {sheet && (
        <Dialog
          title={panelTitle}
          class="game-sheet"
          open={props.sheetOpen ?? ownOpen}
          onClose={() => setOpen(false)}
        >
          {panel}
        </Dialog>
      )}
      {panel && !sheet && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a long panel must scroll by keyboard
        <section class="game-panel" aria-label={panelTitle} tabIndex={0}>
          {panel}
        </section>
      )}
    </div>
  );
}
