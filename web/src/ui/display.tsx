import type { ComponentChildren } from "preact";
import { formatNumber } from "@/i18n";
import { classes } from "./classes";
import { Icon, type IconName } from "./Icon";
import type { KeyEntry } from "./keyHelp";
import { useTitle } from "./title";
import { TONE_ICONS, type Tone } from "./tone";

interface Titled {
  title?: string;
  icon?: IconName;
  /** Buttons at the end of the title's line. */
  actions?: ComponentChildren;
  class?: string;
  children?: ComponentChildren;
}

/** A titled group, for panels, dialogs and the home page. */
export function Section({ title, icon, actions, class: extra, children }: Titled) {
  return (
    <section class={classes("section", extra)}>
      {(title || actions) && (
        <div class="section-head">
          {icon && <Icon name={icon} />}
          {title && <h2>{title}</h2>}
          {actions}
        </div>
      )}
      {children}
    </section>
  );
}

export function Card(props: Titled) {
  return <Section {...props} class={classes("card", props.class)} />;
}

/** A scrolling screen with a heading, for everything that is not a board. */
export function Page(props: Titled & { title: string; lead?: string; narrow?: boolean }) {
  useTitle(props.title);
  return (
    <div class={classes("page", props.narrow && "page-narrow", props.class)}>
      <div class="page-head">
        <div>
          <h1>{props.title}</h1>
          {props.lead && <p class="muted">{props.lead}</p>}
        </div>
        {props.actions && <div class="row">{props.actions}</div>}
      </div>
      {props.children}
    </div>
  );
}

interface Toned {
  tone?: Tone;
  icon?: IconName;
  children: ComponentChildren;
}

export function Badge({ tone = "neutral", icon, children }: Toned) {
  return (
    <span class={`badge tone-${tone}`}>
      {icon && <Icon name={icon} />}
      {children}
    </span>
  );
}

/** What is going on in the game. Screen readers hear each change. */
export function StatusLine({ tone = "info", icon, children }: Toned) {
  return (
    <div class={`status-line tone-${tone}`} role="status" data-tone={tone}>
      <Icon name={icon ?? TONE_ICONS[tone]} />
      <span>{children}</span>
    </div>
  );
}

/** A note or warning that stays in the page. */
export function Callout({ tone = "info", icon, children }: Toned) {
  return (
    <div class={`callout tone-${tone}`} role={tone === "danger" ? "alert" : undefined}>
      <Icon name={icon ?? TONE_ICONS[tone]} />
      <div>{children}</div>
    </div>
  );
}

export function Stat({ label, value, tone }: { label: string; value: ComponentChildren; tone?: Tone }) {
  return (
    <dl class={classes("stat", tone && `tone-${tone}`)}>
      <dt>{label}</dt>
      <dd>{typeof value === "number" ? formatNumber(value) : value}</dd>
    </dl>
  );
}

/** Without a value it shows work of unknown length. */
export function ProgressBar(props: { label: string; value?: number; max?: number; tone?: Tone }) {
  const { label, value, max = 1, tone = "info" } = props;
  const share = value === undefined ? undefined : Math.min(1, Math.max(0, value / (max || 1)));
  return (
    <div
      class={`progress tone-${tone}`}
      role="progressbar"
      aria-label={label}
      aria-valuenow={value}
      aria-valuemax={max}
    >
      {share === undefined ? <div class="progress-unknown" /> : <div style={{ width: `${share * 100}%` }} />}
    </div>
  );
}

export interface Column<Row> {
  title: string;
  cell: (row: Row, index: number) => ComponentChildren;
  numeric?: boolean;
}

export interface DataTableProps<Row> {
  label: string;
  columns: Column<Row>[];
  rows: readonly Row[];
  /** Picks the rows to stress, such as the player's own. */
  highlight?: (row: Row, index: number) => boolean;
}

export function DataTable<Row>({ label, columns, rows, highlight }: DataTableProps<Row>) {
  const align = (column: Column<Row>) => (column.numeric ? "numeric" : undefined);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a wide table must scroll by keyboard
    <div class="table-scroll" tabIndex={0}>
      <table class="data-table" aria-label={label}>
        <thead>
          <tr>
            {columns.map((column) => (
              <th key={column.title} scope="col" class={align(column)}>
                {column.title}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, index) => (
            <tr key={index} aria-current={highlight?.(row, index) || undefined}>
              {columns.map((column) => (
                <td key={column.title} class={align(column)}>
                  {column.cell(row, index)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

/** A list of keys and what they do. */
export function KeyList({ keys }: { keys: KeyEntry[] }) {
  return (
    <dl class="key-list">
      {keys.map((entry) => (
        <div key={entry.label}>
          <dt>{entry.label}</dt>
          <dd>
            {entry.keys.map((key) => (
              <kbd key={key}>{key}</kbd>
            ))}
          </dd>
        </div>
      ))}
    </dl>
  );
}
