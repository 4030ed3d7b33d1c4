import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { t } from "@/i18n";
import { Button, Dialog, errorMessage, TextField } from "@/ui";
import { newRun } from "../runs";

interface Props {
  title: string;
  label: string;
  initial: string;
  action: string;
  mono?: boolean;
  /** What it throws is shown beneath the field. */
  onSubmit: (text: string) => Promise<void>;
  onClose: () => void;
  children: ComponentChildren;
}

export function AskText({ title, label, initial, action, mono, onSubmit, onClose, children }: Props) {
  const [text, setText] = useState(initial);
  const [error, setError] = useState<string>();
  const [busy, setBusy] = useState(false);

  async function submit(event: Event) {
    event.preventDefault();
    setBusy(true);
    await onSubmit(text).catch((refusal) => setError(errorMessage(refusal)));
    setBusy(false);
  }
  function change(value: string) {
    setText(value);
    setError(undefined);
  }
  const button = (
    <Button type="submit" variant="primary" busy={busy}>
      {action}
    </Button>
  );
  return (
    <Dialog title={title} size="small" onClose={onClose}>
      <p class="muted">{children}</p>
      <form
        onSubmit={submit}
        onFocusIn={({ target }) => target instanceof HTMLInputElement && target.select()}
      >
        <TextField
          label={label}
          value={text}
          onChange={change}
          error={error}
          mono={mono}
          maxLength={100}
          autofocus
          action={button}
        />
      </form>
    </Dialog>
  );
}

/** Asks for a level code, and makes the new run. */
export function AskCode(props: { code: string; onRun: (id: string) => void; onClose: () => void }) {
  return (
    <AskText
      title={t("mosaik.newGame")}
      label={t("mosaik.code.label")}
      initial={props.code}
      action={t("mosaik.start")}
      mono
      onSubmit={async (code) => props.onRun(await newRun(code.trim() || undefined))}
      onClose={props.onClose}
    >
      {t("mosaik.code.help")}
    </AskText>
  );
}
