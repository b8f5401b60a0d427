import type { ComponentChildren } from "preact";
import { ComputerMascot } from "../art/mascots.tsx";
import type { ComputerView } from "../net/protocol.ts";
import { t } from "../text/index.ts";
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

/** The computer says that it is about to name the word, and lets the players make their last attempt first. */
export function AboutToName({ computer }: { computer: ComputerView }) {
  return <Speech faceless>{computer.fitting === 1 ? t.computer.sure : t.computer.unsure}</Speech>;
}
