import { useState } from "preact/hooks";
import { t } from "@/i18n";
import {
  askName,
  Button,
  celebrate,
  confirm,
  copyText,
  GameLayout,
  Lesson,
  NumberField,
  playSound,
  Section,
  Segmented,
  SettingsAction,
  SettingsSection,
  Slider,
  Stat,
  StatusLine,
  Switch,
  toast,
  useKeys,
  usePreference,
  WindowDrop,
} from "@/ui";

export default function Screen() {
  const [clicks, setClicks] = useState(0);
  const [width, setWidth] = usePreference<number>("sample.width", 5);
  const [doubled, setDoubled] = useState(false);
  const click = () => {
    playSound("move");
    setClicks((count) => count + (doubled ? 2 : 1));
  };
  const reset = async () =>
    (await confirm({ title: "Start over?", message: "Your clicks are lost.", danger: true })) && setClicks(0);
  useKeys({ c: click, ArrowUp: click, "Mod+z": () => setClicks(clicks - 1) });
  const steps = [
    { title: "Your first click", text: "Click the board.", done: clicks > 0 },
    { text: "That is all there is to it." },
  ];
  const widths = [4, 5, 6].map((value) => ({ value, label: `${value} × 4` }));

  return (
    <GameLayout
      aspect={width / 4}
      status={<StatusLine>{t("sample.clicks", { count: clicks })}</StatusLine>}
      stats={
        <>
          <Stat label="Clicks" value={clicks} />
          <Stat label="Width" value={width} tone="danger" />
        </>
      }
      lesson={<Lesson id="sample" steps={steps} />}
      actions={
        <>
          <Button variant="primary" icon="trophy" onClick={celebrate}>
            Win
          </Button>
          <Button icon="restart" collapse onClick={reset}>
            Reset
          </Button>
          <Button icon="copy" collapse onClick={() => copyText(`${clicks} clicks`)}>
            Copy
          </Button>
          <Button icon="user" collapse onClick={async () => toast(`Hello ${await askName()}`)}>
            Greet
          </Button>
        </>
      }
      panel={
        <>
          <Section title="Board" icon="grid">
            <NumberField
              label="Columns"
              value={width}
              min={2}
              max={20}
              changed={width !== 5}
              onChange={setWidth}
            />
            <Slider label="Stretch" value={width} min={2} max={20} onChange={setWidth} />
          </Section>
          <Section title="Presets" icon="star">
            <Segmented
              label="Size"
              value={width}
              options={widths}
              changed={width !== 5}
              onChange={setWidth}
            />
          </Section>
        </>
      }
    >
      <button
        type="button"
        class="wood"
        aria-label="Board"
        style={{ width: "100%", height: "100%", border: 0 }}
        onClick={click}
      />
      <WindowDrop label="Drop a file" onFiles={([file]) => toast(`Got ${file?.name}`)} />
      <SettingsSection title="Sample" icon="dice">
        <Switch label="Double clicks" value={doubled} onChange={setDoubled} />
      </SettingsSection>
      <SettingsAction label="Leave" icon="leave" variant="danger" onClick={() => toast("Left")} />
    </GameLayout>
  );
}
