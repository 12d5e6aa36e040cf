import type { FormEvent, ReactNode } from 'react';

export function Field({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: the child is the control.
    <label className="field">
      <span>{title}</span>
      {children}
    </label>
  );
}

/** `choices` are values, or values with their titles. */
export function Options({
  any,
  choices,
}: {
  any?: string;
  choices: readonly (string | readonly [string, string])[];
}): ReactNode {
  return (
    <>
      {any && <option value="">{any}</option>}
      {choices.map((choice) => {
        const [value, title] = typeof choice === 'string' ? [choice, choice] : choice;
        return (
          <option key={value} value={value}>
            {title}
          </option>
        );
      })}
    </>
  );
}

/** Keeps the browser from sending the form, and gives its values by name. */
export function valuesOf(event: FormEvent<HTMLFormElement>): Record<string, string | undefined> {
  event.preventDefault();
  return Object.fromEntries([...new FormData(event.currentTarget)].map(([name, value]) => [name, String(value)]));
}
