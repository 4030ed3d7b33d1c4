import { type Signal, signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect } from "preact/hooks";
import { Button, type ButtonProps } from "./Button";
import { Section } from "./display";
import type { IconName } from "./Icon";

export const settingsOpen = signal(false);

type Slot = Signal<Record<string, ComponentChildren>>;
export const screenSections: Slot = signal({});
export const screenActions: Slot = signal({});

/** Shows `content` in a slot of the settings dialog for as long as the caller is mounted. */
function useSlot(slot: Slot, content: ComponentChildren): null {
  const id = useId();
  useLayoutEffect(() => {
    slot.value = { ...slot.peek(), [id]: content };
  });
  useLayoutEffect(
    () => () => {
      const { [id]: _removed, ...others } = slot.peek();
      slot.value = others;
    },
    [slot, id],
  );
  return null;
}

/** Render it anywhere in a screen: its children appear in the settings dialog. */
export function SettingsSection(props: { title: string; icon?: IconName; children: ComponentChildren }) {
  return useSlot(screenSections, <Section {...props} />);
}

/** Render it anywhere in a screen: a button beside "Back" that closes the settings and acts. */
export function SettingsAction(
  props: Pick<ButtonProps, "icon" | "variant"> & { label: string; onClick: () => void },
) {
  const act = () => {
    settingsOpen.value = false;
    props.onClick();
  };
  return useSlot(
    screenActions,
    <Button icon={props.icon} variant={props.variant} onClick={act}>
      {props.label}
    </Button>,
  );
}
