import { useState } from "preact/hooks";
import { ClockField, createTable, tablePath } from "@/features/tables/kit";
import { t } from "@/i18n";
import {
  askName,
  Button,
  Dialog,
  navigate,
  preference,
  Segmented,
  Slider,
  Switch,
  showDialog,
  toastError,
} from "@/ui";
import type { GameView, GardenKind, TableOptions } from "@/wire/monobusch";
import type { ClockRule, NewTable } from "@/wire/tables";
import type { Side } from "../board/scene";
import { levelName, sideName } from "../words";

interface Choices {
  garden: GardenKind;
  opponent: "bot" | "both" | "friend";
  level: number;
  side: Side | "random";
  clock: ClockRule | null;
  swap: boolean;
}

export const choices = preference<Choices>("monobusch.choices", {
  garden: "games",
  opponent: "bot",
  level: 2,
  side: "white",
  clock: null,
  swap: false,
});

export const setter =
  <Key extends keyof Choices>(key: Key) =>
  (value: Choices[Key]) => {
    choices.value = { ...choices.value, [key]: value };
  };

async function openTable(options: Partial<TableOptions>, { opponent, level, side, clock }: Choices) {
  if (opponent === "friend" && (await askName()) === null) return;
  const others: Record<Choices["opponent"], NewTable["others"]> = {
    bot: [{ kind: "bot", level: String(level) }],
    both: [{ kind: "companion", name: null }],
    friend: [],
  };
  const code = await createTable({
    game: "monobusch",
    options,
    rules: { clock },
    seat: opponent === "both" ? "white" : side,
    others: others[opponent],
  });
  navigate(tablePath({ game: "monobusch", code }));
}

interface SetupProps {
  /** The garden to plant, or the game to continue. */
  options: Partial<TableOptions>;
  /** The side that is offered when a game is continued. */
  toMove?: Side | null;
  onOpened?: () => void;
}

export function Setup({ options, toMove, onOpened }: SetupProps) {
  const [busy, setBusy] = useState(false);
  const [ownSide, setOwnSide] = useState<Choices["side"] | null | undefined>(toMove);
  const chosen = { ...choices.value, side: ownSide ?? choices.value.side };
  const { opponent, level } = chosen;
  const offersSwap = opponent !== "both" && !options.export;

  function open() {
    setBusy(true);
    openTable({ ...options, swap: offersSwap && chosen.swap }, chosen)
      .then(onOpened, toastError)
      .finally(() => setBusy(false));
  }

  return (
    <>
      <Segmented
        label={t("monobusch.start.opponent")}
        value={opponent}
        onChange={setter("opponent")}
        options={(["bot", "both", "friend"] as const).map((value) => ({
          value,
          label: t(`monobusch.start.${value}`),
        }))}
      />
      {opponent === "bot" && (
        <Slider
          label={t("monobusch.start.level")}
          hint={t(`monobusch.level.${level}.text`)}
          min={1}
          max={5}
          value={level}
          format={(value) => `${value} · ${levelName(value)}`}
          onChange={setter("level")}
        />
      )}
      {opponent !== "both" && (
        <Segmented<Choices["side"]>
          label={t("monobusch.start.side")}
          value={chosen.side}
          onChange={ownSide ? setOwnSide : setter("side")}
          options={[
            { value: "white", label: sideName("white") },
            { value: "black", label: sideName("black") },
            { value: "random", label: t("monobusch.start.random") },
          ]}
        />
      )}
      <ClockField value={chosen.clock} onChange={setter("clock")} />
      {offersSwap && (
        <Switch
          label={t("monobusch.start.swap")}
          hint={t("monobusch.start.swapHint")}
          value={chosen.swap}
          onChange={setter("swap")}
        />
      )}
      <Button
        class="monobusch-go"
        variant="primary"
        size="large"
        wide
        icon={opponent === "friend" ? "users" : "play"}
        busy={busy}
        onClick={open}
      >
        {t(opponent === "friend" ? "monobusch.start.invite" : "monobusch.start.play")}
      </Button>
    </>
  );
}

export function continueGame(game: GameView): Promise<void> {
  return showDialog((done) => (
    <Dialog title={t("monobusch.analysis.continue")} size="small" onClose={done}>
      <Setup options={{ export: game.export }} toMove={game.toMove} onOpened={done} />
    </Dialog>
  ));
}
