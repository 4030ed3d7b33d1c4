import { useState } from "preact/hooks";
import { t } from "@/i18n";
import { compact, Lesson, playSound } from "@/ui";
import type { Stone } from "@/wire/mosaik";
import { Board } from "./board/Board";
import { layOut, type Point } from "./board/geometry";
import { useLeaving } from "./board/useLeaving";
import { currentSet } from "./symbolSets";

/** In each scene only the two stones "A" are alike; `line` joins them. */
const SCENES: { name: string; rows: string[]; line: string }[] = [
  { name: "straight", rows: ["BCDEF", "A...A", "GHIJK"], line: "0,1 4,1" },
  { name: "corners", rows: ["A..BC", "DE.FG", "HI..A"], line: "0,0 2,0 2,2 4,2" },
  { name: "margin", rows: ["BACDA", "EFGHI", "JKLMN"], line: "1,0 1,-1 4,-1 4,0" },
];

const stonesOf = (rows: string[]): Stone[] =>
  rows
    .flatMap((row, y) =>
      [...row].map((letter, x) => ({ id: y * 5 + x, x, y, symbol: letter.charCodeAt(0) - 65 })),
    )
    .filter(({ symbol }) => symbol >= 0);

function Demo({
  rows,
  line,
  shift,
  complete,
}: {
  rows: string[];
  line: string;
  shift: number;
  complete: () => void;
}) {
  const [stones, setStones] = useState(() => stonesOf(rows));
  const [selected, setSelected] = useState<Stone>();
  const [leaving, addLeaving] = useLeaving();

  function pick(stone: Stone) {
    if (selected?.symbol !== stone.symbol || selected.id === stone.id) {
      playSound("select");
      return setSelected(stone);
    }
    const corners = line.split(" ").map((corner) => corner.split(",").map(Number) as Point);
    addLeaving({ stones: [selected, stone], line: corners, points: 10 });
    setStones(stones.filter(({ symbol }) => symbol !== stone.symbol));
    complete();
  }
  return (
    <Board
      layout={layOut(5, 3, { width: compact.value ? 280 : 380, height: 270 })}
      set={currentSet()}
      level={shift + 1}
      stones={stones}
      marked={selected ? [selected.id] : []}
      leaving={leaving}
      onPick={pick}
    />
  );
}

export function FirstLesson() {
  const tasks = SCENES.map(({ name, ...scene }, index) => ({
    title: t(`mosaik.lesson.${name}Title`),
    text: t(`mosaik.lesson.${name}`),
    demo: (complete: () => void) => <Demo {...scene} shift={index} complete={complete} />,
  }));
  const clock = { title: t("mosaik.lesson.clockTitle"), text: t("mosaik.lesson.clock") };
  return <Lesson id="mosaik" steps={[...tasks, clock]} />;
}
