import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Icon, type IconName } from "../art/icons.tsx";
import { Mascot } from "../art/mascots.tsx";
import { t } from "../text/index.ts";

interface Props {
  children?: ComponentChildren;
  /** "main" is the one thing to do. With no `onClick`, the button submits its form. */
  kind?: "main" | "yes" | "quiet";
  icon?: IconName;
  team?: number;
  disabled?: boolean;
  onClick?: () => unknown;
}

export function Button({ children, kind, icon, team, disabled, onClick }: Props) {
  return (
    <button
      type={onClick ? "button" : "submit"}
      class={`button ${kind ?? ""}`}
      disabled={disabled}
      onClick={onClick}
    >
      {icon && <Icon name={icon} />}
      {team !== undefined && <Mascot team={team} />}
      <span>{children}</span>
    </button>
  );
}

/** For what cannot be undone: the first press asks, the second acts. */
export function SureButton({ children, onClick, ...rest }: Props) {
  const [asking, setAsking] = useState(false);
  const press = () => {
    if (asking) onClick?.();
    setAsking(!asking);
  };
  return (
    <span class={asking ? "sure asking" : "sure"} onFocusOut={() => setAsking(false)} aria-live="polite">
      <Button {...rest} onClick={press}>{asking && `${t.sure} `}{children}</Button>
    </span>
  );
}

export function IconButton(
  { icon, label, pressed, onClick }: {
    icon: IconName;
    label: string;
    pressed?: boolean;
    onClick?: () => unknown;
  },
) {
  return (
    <button
      type={onClick ? "button" : "submit"}
      class="icon-button"
      aria-label={label}
      title={label}
      aria-pressed={pressed}
      onClick={onClick}
    >
      <Icon name={icon} />
    </button>
  );
}
