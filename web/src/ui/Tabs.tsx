import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import type { Option } from "./fields";
import { Icon } from "./Icon";

export interface TabsProps<T> {
  label: string;
  value: T;
  options: readonly Option<T>[];
  onChange: (value: T) => void;
  /** The chosen tab's content. */
  children?: ComponentChildren;
}

export function Tabs<T>({ label, value, options, onChange, children }: TabsProps<T>) {
  const id = useId();
  const chosen = options.findIndex((option) => option.value === value);

  function onKeyDown(event: KeyboardEvent) {
    const usable = options.filter((option) => !option.disabled);
    const at = usable.findIndex((option) => option.value === value);
    const index = { ArrowLeft: at - 1, ArrowRight: (at + 1) % usable.length, Home: 0, End: -1 }[event.key];
    const next = index === undefined ? undefined : usable.at(index);
    if (!next) return;
    event.preventDefault();
    onChange(next.value);
    document.getElementById(`${id}-${options.indexOf(next)}`)?.focus();
  }

  return (
    <div class="tabs">
      <div class="tab-list" role="tablist" aria-label={label} onKeyDown={onKeyDown}>
        {options.map((option, index) => (
          <button
            key={String(option.value)}
            id={`${id}-${index}`}
            type="button"
            role="tab"
            aria-selected={index === chosen}
            aria-controls={`${id}-panel`}
            tabIndex={index === Math.max(chosen, 0) ? 0 : -1}
            disabled={option.disabled}
            onClick={() => onChange(option.value)}
          >
            {option.icon && <Icon name={option.icon} />}
            {option.label}
          </button>
        ))}
      </div>
      <div id={`${id}-panel`} class="stack" role="tabpanel" aria-labelledby={`${id}-${Math.max(chosen, 0)}`}>
        {children}
      </div>
    </div>
  );
}
