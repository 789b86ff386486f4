import { useId, useState, type ComponentProps, type ReactNode } from 'react';

export type Values = Record<string, string>;

type FormProps = Omit<ComponentProps<'form'>, 'onSubmit'> & { onSubmit: (values: Values) => void };

export function Form({ onSubmit, ...rest }: FormProps): ReactNode {
  return (
    <form
      {...rest}
      onSubmit={(event) => {
        event.preventDefault();
        const entries = [...new FormData(event.currentTarget)] as [string, string][];
        onSubmit(Object.fromEntries(entries.map(([name, value]) => [name, value.trim()])));
      }}
    />
  );
}

/** What is being typed. It starts again whenever `saved` changes, as on going back. */
export function useDraft<Value>(saved: Value): [Value, (value: Value) => void] {
  const [draft, setDraft] = useState({ saved, value: saved });
  if (draft.saved !== saved) setDraft({ saved, value: saved });
  return [draft.value, (value) => setDraft({ saved, value })];
}

type FieldProps = ComponentProps<'input'> & {
  label: string;
  saved?: string | null;
  short?: boolean;
  suggestions?: string[];
};

export function Field({ label, saved, short, suggestions, ...input }: FieldProps): ReactNode {
  const list = useId();
  const [value, setValue] = useDraft(saved ?? '');
  return (
    <label className={short ? 'field short' : 'field'}>
      <span>{label}</span>
      <input value={value} onChange={(event) => setValue(event.target.value)} list={suggestions && list} {...input} />
      {suggestions && (
        <datalist id={list}>
          {suggestions.map((suggestion) => (
            <option key={suggestion} value={suggestion} />
          ))}
        </datalist>
      )}
    </label>
  );
}

interface ChoiceProps {
  label: string;
  name?: string;
  saved?: string | null;
  /** Each value with its words. */
  options: Record<string, string>;
  onChoose?: (value: string) => void;
}

export function Choice({ label, name, saved, options, onChoose }: ChoiceProps): ReactNode {
  const [value, setValue] = useDraft(saved ?? '');
  return (
    <label className="field">
      <span>{label}</span>
      <select
        name={name}
        value={value}
        onChange={({ target }) => {
          setValue(target.value);
          onChoose?.(target.value);
        }}
      >
        {Object.entries(options).map(([option, words]) => (
          <option key={option} value={option}>
            {words}
          </option>
        ))}
      </select>
    </label>
  );
}
