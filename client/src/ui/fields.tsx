import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { MAX_TEXT_LENGTH } from "../net/protocol.ts";
import { classes } from "./classes.ts";

interface FormProps {
  onSubmit(): unknown;
  children: ComponentChildren;
  class?: string;
}

export function Form({ onSubmit, children, class: name = "stack" }: FormProps) {
  const submit = (event: Event) => {
    event.preventDefault();
    onSubmit();
  };
  return <form class={name} onSubmit={submit}>{children}</form>;
}

interface TextProps extends Omit<JSX.InputHTMLAttributes<HTMLInputElement>, "onChange"> {
  label: string;
  /** The label stands in the field instead of above it. */
  inline?: boolean;
  /** The keyboard must not correct what is typed. */
  verbatim?: boolean;
  value: string;
  onChange(value: string): void;
}

export function TextField({ label, inline, verbatim, onChange, ...rest }: TextProps) {
  return (
    <label class="field">
      <span class={classes(inline && "unseen")}>{label}</span>
      <input
        type="text"
        autocomplete="off"
        // In lower case Preact would set the boolean property of that name, for which "off" is true.
        autoCorrect={verbatim ? "off" : undefined}
        spellcheck={verbatim ? false : undefined}
        maxLength={MAX_TEXT_LENGTH}
        placeholder={inline ? label : undefined}
        onInput={(event) => onChange(event.currentTarget.value)}
        {...rest}
      />
    </label>
  );
}

export function Problem({ text }: { text: string | null | undefined }) {
  return text ? <p class="problem" role="alert">{text}</p> : null;
}

interface SwitchProps {
  label: string;
  note?: string;
  on: boolean;
  onChange(on: boolean): unknown;
}

export function Switch({ label, note, on, onChange }: SwitchProps) {
  return (
    <button type="button" class="switch" role="switch" aria-checked={on} onClick={() => onChange(!on)}>
      <span>{label}{note && <small>{note}</small>}</span>
      <i />
    </button>
  );
}

interface ChoiceProps<T> {
  label: string;
  value: T;
  options: [value: T, label: ComponentChildren][];
  onChange(value: T): unknown;
}

export function Choice<T>({ label, value, options, onChange }: ChoiceProps<T>) {
  return (
    <fieldset class="choice">
      <legend>{label}</legend>
      <div>
        {options.map(([option, text], index) => (
          <button
            type="button"
            key={index}
            aria-pressed={option === value}
            onClick={() => onChange(option)}
          >
            {text}
          </button>
        ))}
      </div>
    </fieldset>
  );
}

/** A problem with what was entered. It shows only for as long as `input` is what it was about. */
export function useProblem<T = string>(input: unknown): [T | null, (problem: T | null) => void] {
  const [latest, setLatest] = useState<{ problem: T | null; about: unknown }>();
  const current = latest && latest.about === input ? latest.problem : null;
  return [current, (problem) => setLatest({ problem, about: input })];
}
