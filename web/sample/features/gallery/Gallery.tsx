import { useState } from "preact/hooks";
import {
  Badge,
  Button,
  Callout,
  Card,
  DataTable,
  DropZone,
  download,
  EmptyState,
  Icon,
  type IconName,
  KeyList,
  Lesson,
  Page,
  ProgressBar,
  Select,
  Switch,
  Tabs,
  TextField,
  type Tone,
  toast,
} from "@/ui";
import { ICON_PATHS } from "@/ui/iconPaths";

const TONES: Tone[] = ["neutral", "info", "success", "warning", "danger"];
const OPTIONS = TONES.slice(1, 4).map((value) => ({ value, label: value }));

export default function Gallery() {
  const [tone, setTone] = useState<Tone>("info");
  const [text, setText] = useState("");
  const [on, setOn] = useState(true);
  const demo = (complete: () => void) => <Button onClick={complete}>Press me</Button>;
  return (
    <Page title="Gallery" lead="Every part of the kit.">
      <Lesson
        id="gallery"
        steps={[{ title: "A demo", text: "Press the button.", demo }, { text: "Well done." }]}
      />
      <Card title="Icons">
        <div class="row">
          {Object.keys(ICON_PATHS).map((name) => (
            <Icon key={name} name={name as IconName} size={32} />
          ))}
        </div>
      </Card>
      <div class="card-grid">
        <Card title="Fields">
          <Select label="Tone" value={tone} options={OPTIONS} onChange={setTone} />
          <TextField label="Text" value={text} hint="Anything goes." onChange={setText} />
          <Switch label="Switch" value={on} onChange={setOn} />
          <Button icon="export" onClick={() => download("text.txt", text)}>
            Download
          </Button>
        </Card>
        <Card title="Tones">
          <div class="row">
            {TONES.map((each) => (
              <Badge key={each} tone={each}>
                {each}
              </Badge>
            ))}
          </div>
          {TONES.map((each) => (
            <Callout key={each} tone={each}>
              {each}
            </Callout>
          ))}
        </Card>
        <Card title="Data">
          <Tabs label="Tones" value={tone} options={OPTIONS} onChange={setTone}>
            <ProgressBar label="Progress" value={0.6} tone={tone} />
            <DataTable
              label="Tones"
              rows={TONES}
              highlight={(row) => row === tone}
              columns={[
                { title: "Tone", cell: (row) => row },
                { title: "Letters", cell: (row) => row.length, numeric: true },
              ]}
            />
          </Tabs>
        </Card>
        <Card title="Files">
          <DropZone label="Import" onFiles={([file]) => toast(`Got ${file?.name}`)} />
          <KeyList keys={[{ keys: ["Ctrl", "Z"], label: "Undo" }]} />
        </Card>
      </div>
      <EmptyState title="Nothing here yet" text="This is how an empty list looks." />
    </Page>
  );
}
