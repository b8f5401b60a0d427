import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../text/index.ts";
import { Button, type ButtonProps, IconButton } from "./buttons.tsx";
import { classes } from "./classes.ts";
import { dialogHistory } from "./navigation.ts";
import { contains } from "./taps/tap_filter.ts";
import { Toast } from "./toast.tsx";

interface Props {
  title: string;
  wide?: boolean;
  onClose(): void;
  children: ComponentChildren;
}

export function Dialog({ title, wide, onClose, children }: Props) {
  const element = useRef<HTMLDialogElement>(null);
  const pressedOutside = useRef(false);
  useLayoutEffect(() => {
    const dialog = element.current;
    dialog?.showModal();
    const forget = dialogHistory.opened(() => dialog?.close());
    return () => {
      forget();
      // The browser restores the focus only if the dialog is closed before it is removed.
      dialog?.close();
    };
  }, []);
  // A selection that is dragged past the edge ends in a click on the backdrop too.
  const notePress = ({ clientX: x, clientY: y }: PointerEvent) => {
    pressedOutside.current = !!element.current &&
      !contains(element.current.getBoundingClientRect(), { x, y });
  };
  return (
    <dialog
      ref={element}
      class={classes(wide && "wide")}
      aria-label={title}
      onClose={onClose}
      onPointerDown={notePress}
      onClick={(event) => event.target === element.current && pressedOutside.current && onClose()}
    >
      <div class="dialog-body">
        <header>
          <h2>{title}</h2>
          <IconButton icon="close" label={t.close} onClick={onClose} />
        </header>
        {children}
      </div>
      <Toast inDialog />
    </dialog>
  );
}

interface DialogButtonProps
  extends Pick<Props, "title" | "wide">, Pick<ButtonProps, "kind" | "icon" | "team"> {
  /** What the button says, if not the dialog's title. */
  label?: string;
  /** The label is only for screen readers and the tooltip. */
  iconOnly?: boolean;
  children(close: () => void): ComponentChildren;
}

/** A button and the dialog that it opens. */
export function DialogButton({ title, wide, label = title, iconOnly, children, ...look }: DialogButtonProps) {
  const [isOpen, setOpen] = useState(false);
  const open = () => setOpen(true);
  const close = () => setOpen(false);
  return (
    <>
      {iconOnly && look.icon
        ? <IconButton icon={look.icon} label={label} onClick={open} />
        : <Button {...look} onClick={open}>{label}</Button>}
      {isOpen && <Dialog title={title} wide={wide} onClose={close}>{children(close)}</Dialog>}
    </>
  );
}
