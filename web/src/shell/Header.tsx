import { Link } from "wouter-preact";
import { localized, t } from "@/i18n";
import { IconButton } from "@/ui/Button";
import { classes } from "@/ui/classes";
import { settingsOpen } from "@/ui/settings";
import { soundOn, toggleSound } from "@/ui/sound";
import type { GameModule } from "./contract";
import { openKeys } from "./KeysDialog";
import { Slot } from "./Lazy";
import { openManual } from "./manualPages";

export function Header({ game }: { game?: GameModule }) {
  return (
    <header class={classes("header", game && "header-in-game")}>
      <Link href="/" className="brand">
        <img src="/logo.svg" alt="" width={38} height={38} />
        <span>Spielkiste</span>
      </Link>
      {game && (
        <h1 class="header-game">
          <Link href={`/${game.id}`}>{localized(game.name)}</Link>
        </h1>
      )}
      <div class="header-tools">
        <Slot name="header">
          {game && game.manual.length > 0 && (
            <IconButton
              icon="book"
              label={t("shell.manual.title")}
              variant="ghost"
              onClick={() => openManual(game.id)}
            />
          )}
          {game && (
            <IconButton
              icon="keyboard"
              class="header-keys"
              label={t("ui.keys.title")}
              variant="ghost"
              aria-keyshortcuts="?"
              onClick={openKeys}
            />
          )}
          <IconButton
            icon={soundOn.value ? "sound" : "mute"}
            label={soundOn.value ? t("shell.mute") : t("shell.unmute")}
            variant="ghost"
            aria-keyshortcuts="M"
            onClick={toggleSound}
          />
        </Slot>
        <IconButton
          icon="settings"
          label={t("shell.settings.title")}
          variant="ghost"
          aria-keyshortcuts="Escape"
          onClick={() => {
            settingsOpen.value = true;
          }}
        />
      </div>
    </header>
  );
}
