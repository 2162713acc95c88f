import { useEffect } from "react";
import { useFormContext } from "react-hook-form";
import {
  asList,
  member,
  recordOfList,
  type Value,
  type Values,
} from "../../server/engine/index.ts";
import type { FormRules } from "./form-rules.ts";

/** What the entry that an input picks holds for the form's inputs of the same name and type. */
export function valuesOfEntry(rules: FormRules, input: string, entryId: Value): Values {
  const picker = rules.fields[input];
  if (picker?.type !== "entry") return {};
  const entries = asList(rules.character?.sheet[picker.list]);
  const entry = entries.find((candidate) => member(candidate, "id") === entryId);
  if (!entry) return {};
  const shared = Object.entries(recordOfList(rules.game, picker.list)?.fields ?? {}).filter(
    ([name, { type }]) => rules.fields[name]?.type === type,
  );
  return Object.fromEntries(shared.map(([name]) => [name, member(entry, name)]));
}

/** Fills the form from an entry as it is picked. A restored draft keeps what was typed. */
export function useEntryFill(rules: FormRules): void {
  const { watch, setValue } = useFormContext();
  useEffect(() => {
    const subscription = watch((values, { name, type }) => {
      if (!name || type !== "change") return;
      for (const [input, value] of Object.entries(valuesOfEntry(rules, name, values[name]))) {
        setValue(input, value ?? null);
      }
    });
    return () => subscription.unsubscribe();
  }, [rules, watch, setValue]);
}
