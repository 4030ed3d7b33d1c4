import { useEffect, useRef } from "preact/hooks";
import {
  EmoteBar,
  EmoteBubble,
  InviteButton,
  Lobby,
  leave,
  type Table,
  TableActions,
  TableGate,
  type TableHandle,
  TurnTimer,
  tablePath,
  useTable,
  Waiting,
} from "@/features/tables/kit";
import { t } from "@/i18n";
import { Button, celebrate, SettingsAction } from "@/ui";
import type { Happening } from "@/wire/ludo";
import { branchOf, seatNumber } from "./branches";
import { Ceremony } from "./Ceremony";
import { FirstLesson } from "./FirstLesson";
import { Emblem } from "./hud/art";
import { levelName, namesAt, notesAt } from "./names";
import { Scene } from "./Scene";
import { Director } from "./show/director";
import { QUICK, TableRules } from "./TableRules";
import type { View } from "./types";
import { useWakeLock } from "./useWakeLock";

function seatLook(id: string) {
  const seat = seatNumber(id);
  return { label: t(`ludo.branch.${id}`), colour: branchOf(seat).colour, emblem: <Emblem seat={seat} /> };
}

export function TableScreen({ code }: { code: string }) {
  const director = useRef<Director>();
  const handle = useTable<View, string, Happening>(code, {
    onUpdate({ view }, happenings, isJump) {
      if (!view) return;
      if (!director.current) director.current = new Director(view);
      else if (isJump) director.current.jump(view);
      else if (happenings.length > 0)
        director.current.play(
          view,
          happenings.map(({ event }) => event),
        );
    },
  });
  useEffect(() => () => director.current?.close(), []);
  return (
    <TableGate handle={handle}>
      {(table) => (
        <>
          {director.current ? (
            <Game handle={handle} table={table} director={director.current} />
          ) : (
            <Lobby handle={handle} seatLook={seatLook} levelName={levelName}>
              <TableRules handle={handle} />
            </Lobby>
          )}
          {table.you.seat && table.status !== "over" && <FirstLesson />}
        </>
      )}
    </TableGate>
  );
}

interface GameProps {
  handle: TableHandle<View, string, Happening>;
  table: Table<View, string, Happening>;
  director: Director;
}

function Game({ handle, table, director }: GameProps) {
  const { results } = director.view.value;
  director.pace = 1 / Math.min(1, Math.max(QUICK, table.rules.pace));
  const nameOf = namesAt(table);
  const isOver = results.length > 0;
  useWakeLock(!isOver);
  const wasOver = useRef(isOver).current;
  useEffect(() => {
    if (isOver && !wasOver) celebrate();
  }, [isOver, wasOver]);
  const ceremony = isOver && (
    <Ceremony results={results} nameOf={nameOf}>
      <TableActions handle={handle} />
      <Button icon="play" collapse href={`${tablePath(table)}/replay`}>
        {t("ludo.replay.title")}
      </Button>
    </Ceremony>
  );
  return (
    <>
      {!isOver && (
        <SettingsAction icon="leave" variant="danger" label={t("ludo.leave")} onClick={() => leave(handle)} />
      )}
      <Scene
        {...{ director, nameOf, ceremony }}
        noteOf={notesAt(table)}
        seats={table.you.seats.map(seatNumber)}
        legal={handle.busy ? [] : table.legal}
        onMove={handle.move}
        plateExtra={(seat) => <EmoteBubble handle={handle} seat={branchOf(seat).id} />}
        statusExtra={<TurnTimer handle={handle} />}
        notice={<Waiting handle={handle} />}
        tools={table.you.seat ? <EmoteBar handle={handle} /> : <InviteButton handle={handle} />}
      />
    </>
  );
}
