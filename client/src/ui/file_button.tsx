import type { ComponentChildren } from "preact";
import { Icon } from "../art/icons.tsx";
import type { ButtonProps } from "./buttons.tsx";
import { classes } from "./classes.ts";

interface Props extends Pick<ButtonProps, "kind" | "disabled"> {
  children: ComponentChildren;
  onChosen(file: File): unknown;
}

/** A button that lets the user choose a file. */
export function FileButton({ children, kind, disabled, onChosen }: Props) {
  const choose = ({ currentTarget: input }: { currentTarget: HTMLInputElement }) => {
    if (input.files?.length) onChosen(input.files[0]);
    // Otherwise the same file could not be chosen twice.
    input.value = "";
  };
  return (
    <label class={classes("button", "upload", kind)}>
      <Icon name="sheet" />
      <span>{children}</span>
      <input type="file" disabled={disabled} onChange={choose} />
    </label>
  );
}
