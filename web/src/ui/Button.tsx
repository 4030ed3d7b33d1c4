import type { ButtonHTMLAttributes, ComponentChildren } from "preact";
import { Link } from "wouter-preact";
import { classes } from "./classes";
import { Icon, type IconName } from "./Icon";

export interface ButtonProps
  extends Omit<ButtonHTMLAttributes<HTMLButtonElement>, "class" | "size" | "icon" | "label"> {
  variant?: "primary" | "secondary" | "ghost" | "danger";
  size?: "small" | "medium" | "large";
  icon?: IconName;
  /** Makes it a link to a page of the app. */
  href?: string;
  /** Makes it a toggle. */
  pressed?: boolean;
  busy?: boolean;
  /** Fills the width. */
  wide?: boolean;
  /** Shows only the icon on a phone. */
  collapse?: boolean;
  class?: string;
  children?: ComponentChildren;
}

export function Button(props: ButtonProps) {
  const {
    variant = "secondary",
    size = "medium",
    icon,
    href,
    pressed,
    busy,
    wide,
    collapse,
    ...other
  } = props;
  const { class: extra, children, ...rest } = other;
  const style = classes(
    "button",
    `button-${variant}`,
    `button-${size}`,
    wide && "button-wide",
    collapse && "button-collapse",
    extra,
  );
  const content = (
    <>
      {busy ? <span class="spinner" /> : icon && <Icon name={icon} />}
      {children !== undefined && <span class="button-label">{children}</span>}
    </>
  );
  if (href !== undefined && !rest.disabled) {
    return (
      <Link href={href} className={style} {...(rest as object)}>
        {content}
      </Link>
    );
  }
  return (
    <button
      type="button"
      class={style}
      aria-pressed={pressed}
      aria-busy={busy}
      {...rest}
      disabled={busy || rest.disabled}
    >
      {content}
    </button>
  );
}

export function IconButton({ label, ...props }: ButtonProps & { icon: IconName; label: string }) {
  return <Button aria-label={label} title={label} {...props} class={classes("button-icon", props.class)} />;
}
