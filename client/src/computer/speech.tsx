import type { ComponentChildren } from "preact";
import { ComputerMascot } from "../art/mascots.tsx";
import { classes } from "../ui/classes.ts";

/** A speech bubble of the computer. Pass `faceless` where its mascot is already shown nearby. */
export function Speech({ children, faceless }: { children: ComponentChildren; faceless?: boolean }) {
  return (
    <p class={classes("speech", faceless && "faceless")}>
      {!faceless && <ComputerMascot />}
      <span>{children}</span>
    </p>
  );
}
