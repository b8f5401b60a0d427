import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Icon, type IconName } from "../art/icons.tsx";
import { Mascot } from "../art/mascots.tsx";
import { t } from "../text/index.ts";
import { classes } from "./classes.ts";

/** How long a button waits for its confirmation. It is long enough for a screen reader to read the question. */
const ASKING_MS = 6000;

export interface ButtonProps {
  children?: ComponentChildren;
  /** "main" is the one thing to do. With no `onClick`, the button submits its form. */
  kind?: "main" | "yes" | "quiet";
  icon?: IconName;
  team?: number;
  disabled?: boolean;
  /** Each of several quick taps counts. */
  repeats?: boolean;
  onClick?: () => unknown;
}

export function Button({ children, kind, icon, team, disabled, repeats, onClick }: ButtonProps) {
  return (
    <button
      type={onClick ? "button" : "submit"}
      class={classes("button", kind)}
      disabled={disabled}
      data-repeats={repeats}
      onClick={onClick}
    >
      {icon && <Icon name={icon} />}
      {team !== undefined && <Mascot team={team} />}
      <span>{children}</span>
    </button>
  );
}

/** For what cannot be undone: the first press asks, the second acts. */
export function SureButton({ children, onClick, ...rest }: ButtonProps) {
  const [asking, setAsking] = useState(false);
  const element = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    if (!asking) return;
    // Safari does not focus a tapped button, so `blur` cannot tell us that the user has turned to something
    // else.
    const disarmFromOutside = ({ target }: Event) => {
      if (!(target instanceof Node && element.current?.contains(target))) setAsking(false);
    };
    const timer = setTimeout(() => setAsking(false), ASKING_MS);
    addEventListener("click", disarmFromOutside, true);
    addEventListener("keyup", disarmFromOutside, true);
    return () => {
      clearTimeout(timer);
      removeEventListener("click", disarmFromOutside, true);
      removeEventListener("keyup", disarmFromOutside, true);
    };
  }, [asking]);
  const press = () => {
    if (asking) onClick?.();
    setAsking(!asking);
  };
  return (
    <span class={classes("sure", asking && "asking")} ref={element} aria-live="polite">
      <Button {...rest} onClick={press}>{asking && `${t.sure} `}{children}</Button>
    </span>
  );
}

interface IconProps extends Pick<ButtonProps, "disabled" | "repeats" | "onClick"> {
  icon: IconName;
  label: string;
  pressed?: boolean;
}

export function IconButton(
  { icon, label, pressed, disabled, repeats, onClick }: IconProps,
) {
  return (
    <button
      type={onClick ? "button" : "submit"}
      class="icon-button"
      aria-label={label}
      title={label}
      aria-pressed={pressed}
      disabled={disabled}
      data-repeats={repeats}
      onClick={onClick}
    >
      <Icon name={icon} />
    </button>
  );
}
