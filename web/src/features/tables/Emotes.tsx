import { useEffect } from "preact/hooks";
import { t } from "@/i18n";
import { announce, Button, Dialog, IconButton, showDialog } from "@/ui";
import type { Emote } from "@/wire/tables";
import { seatName, seatOf } from "./calls";
import type { TableHandle } from "./useTable";

type Name = Emote["emote"];

// Emoji fonts differ from one machine to the next, so the faces are drawn.
const EYES = "M11 12.5v2M21 12.5v2";
const GLAD_EYES = "M8.5 14q2.5-3.5 5 0M18.5 14q2.5-3.5 5 0";
const FACES: Record<Name, { lines: string; mouth?: string; skin?: string; extra?: [string, string] }> = {
  hello: { lines: `${EYES}M10 19.5q6 6 12 0` },
  good: { lines: "M11 12.5v2M18.5 13.5h5", mouth: "M10 19h12q-1 6-6 6t-6-6z" },
  laugh: { lines: "M9 10.5l4 2.5-4 2M23 10.5l-4 2.5 4 2", mouth: "M8.5 18h15q-1 8.5-7.5 8.5T8.5 18z" },
  wow: { lines: `${EYES}M8.5 9q2-2 4.5-1.5M23.5 9q-2-2-4.5-1.5`, mouth: "M16 18a3.2 4 0 1 0 .1 0z" },
  sad: { lines: `${EYES}M11 23.5q5-5 10 0`, extra: ["M23.5 16q3.5 5 0 5.5q-3.5-.5 0-5.5z", "#3d9be0"] },
  angry: { lines: "M11 14v1.5M21 14v1.5M8.5 10l5 2.5M23.5 10l-5 2.5M11 23q5-3.5 10 0", skin: "#f08a5d" },
  hurry: {
    lines: "M8.5 14q2.5 2.5 5 0M18.5 14q2.5 2.5 5 0M21 4h5l-5 5h5",
    mouth: "M16 20a2 2.2 0 1 0 .1 0z",
  },
  thanks: {
    lines: `${GLAD_EYES}M12 20.5q4 4 8 0`,
    extra: ["M7.5 16.5a2.4 2 0 1 0 .1 0zM24.5 16.5a2.4 2 0 1 0 .1 0z", "#f0806e"],
  },
};

function Face({ name }: { name: Name }) {
  const { lines, mouth, skin = "#ffcf4d", extra } = FACES[name];
  return (
    <svg class="emote-face" viewBox="0 0 32 32" aria-hidden="true">
      <circle cx="16" cy="16" r="14.5" fill={skin} stroke="#a8690f" />
      {extra && <path d={extra[0]} fill={extra[1]} />}
      <path
        d={lines}
        fill="none"
        stroke="#4a2c10"
        stroke-width="2"
        stroke-linecap="round"
        stroke-linejoin="round"
      />
      {mouth && <path d={mouth} fill="#6b2a18" />}
    </svg>
  );
}

function pickEmote(): Promise<Name | null> {
  return showDialog<Name | null>((done) => (
    <Dialog title={t("tables.emote.title")} size="small" onClose={() => done(null)}>
      <div class="emote-grid">
        {(Object.keys(FACES) as Name[]).map((name) => (
          <Button key={name} variant="ghost" onClick={() => done(name)}>
            <Face name={name} />
            {t(`tables.emote.${name}`)}
          </Button>
        ))}
      </div>
    </Dialog>
  ));
}

/** A button that opens the emotes; nothing for a spectator. */
export function EmoteBar({ handle }: { handle: TableHandle }) {
  if (!handle.table?.you.seat) return null;
  const send = async () => {
    const emote = await pickEmote();
    if (emote) await handle.act({ type: "emote", emote });
  };
  return <IconButton icon="smile" label={t("tables.emote.title")} onClick={send} />;
}

/** A seat's emote, for a few seconds. The game places it. */
export function EmoteBubble({ handle, seat }: { handle: TableHandle; seat: string }) {
  const shown = handle.emotes[seat];
  const text = shown && t(`tables.emote.${shown.emote}`);
  useEffect(() => {
    if (shown) announce(`${seatName(seatOf(handle.table, seat))}: ${text}`);
  }, [shown]);
  if (!shown) return null;
  return (
    <span key={shown.emote} class="emote-bubble">
      <Face name={shown.emote} />
      {text}
    </span>
  );
}
