import { useState } from "preact/hooks";
import { t } from "@/i18n";
import { Lesson, toast, toastError } from "@/ui";
import { BoardPair } from "./board/BoardPair";
import { type Frame, type Pose, posesAfter } from "./board/geometry";
import { preview } from "./games";
import { usePlayback } from "./usePlayback";

interface Scene {
  name: string;
  frame: Frame;
  start: Pose[];
  /** Makes it a puzzle; otherwise any click will do. */
  target?: Pose[];
}

const FACES = [65, 12, 131];

const SCENES: Scene[] = [
  {
    name: "round",
    frame: { width: 4, height: 2, wall: "reflect" },
    start: [
      [0, 0, "E"],
      [1, 0, "S"],
      [3, 1, "E"],
    ],
  },
  {
    name: "teleport",
    frame: { width: 4, height: 2, wall: "teleport" },
    start: [
      [3, 0, "E"],
      [2, 1, "SW"],
    ],
  },
  {
    name: "puzzle",
    frame: { width: 4, height: 2, wall: "reflect" },
    start: [
      [0, 0, "E"],
      [1, 0, "E"],
    ],
    target: [
      [1, 0, "E"],
      [2, 0, "E"],
    ],
  },
];

function Demo({ scene: { frame, start, target }, complete }: { scene: Scene; complete: () => void }) {
  const [poses, setPoses] = useState(start);
  const playback = usePlayback(poses);

  async function click(n: number) {
    const before = target ? start : poses;
    const flights = await preview(frame, before, [n]);
    const after = posesAfter(flights, before);
    setPoses(after);
    playback.start(flights, () => {
      if (!target || String(after) === String(target)) return complete();
      toast(t("mobger.lesson.again"));
      setPoses(start);
    });
  }

  return (
    <div class="mobger-demo">
      <BoardPair
        frame={frame}
        poses={playback.poses}
        target={target}
        faces={FACES}
        flying={playback.flying}
        onPick={(n) => n > 0 && void click(n).catch(toastError)}
      />
    </div>
  );
}

export function FirstLesson() {
  const steps = SCENES.map((scene) => ({
    title: t(`mobger.lesson.${scene.name}Title`),
    text: t(`mobger.lesson.${scene.name}`),
    demo: (complete: () => void) => <Demo scene={scene} complete={complete} />,
  }));
  return <Lesson id="mobger" steps={steps} />;
}
