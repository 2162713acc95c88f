// A command's options are fixed when it is registered, and a move's are not. So a move's input is
// typed as one line: `Strength, Skill: Brawl, Difficulty: 3`.
import { fold } from "../../../engine/fold.ts";
import {
  asList,
  describeValue,
  type Field,
  type Game,
  inputFields,
  labelOf,
  member,
  rowsOf,
  type Sheet,
  type Value,
  type Values,
} from "../../../engine/index.ts";
import { Names, quote, readCell, Unreadable } from "../../../spreadsheet/index.ts";

interface Named {
  id: string;
  label: string;
}

type Input = Named & { field: Field };

export class MoveInput {
  readonly #inputs: Input[];

  constructor(
    readonly game: Game,
    moveId: string,
    readonly sheet: Sheet,
  ) {
    const fields = Object.entries(inputFields(game, "moves", moveId, "player"));
    this.#inputs = fields.map(([id, field]) => ({ id, label: labelOf(field, id), field }));
  }

  read(line: string): Values {
    const values: Values = {};
    for (const part of line.split(",").filter((each) => each.trim())) {
      const [input, text] = this.#inputOf(part.trim(), values);
      if (Object.hasOwn(values, input.id)) throw new Unreadable(`${input.label} is given twice.`);
      values[input.id] = this.#valueOf(input.field, text);
    }
    return values;
  }

  /** Ways to finish the last part of a line, each as the whole line. */
  complete(line: string): string[] {
    const parts = line.split(",").map((part) => part.trim());
    const words = fold(parts.pop() ?? "").split(/[\s:]+/);
    const given = this.read(parts.join(","));
    const number = words.find((word) => /^-?\d+$/.test(word)) ?? "";
    return this.#inputs
      .filter(({ id }) => !Object.hasOwn(given, id))
      .flatMap(({ label, field }) => {
        const picks = this.#choicesOf(field)?.map((choice) => choice.label);
        const texts = picks ?? [field.type === "flag" ? "yes" : number];
        return texts.map((text) => `${label}: ${text}`.trim());
      })
      .filter((part) => words.every((word) => fold(part).includes(word)))
      .map((part) => [...parts, part].join(", "));
  }

  #choicesOf(field: Field): Named[] | undefined {
    if (field.type === "choice")
      return rowsOf(this.game, field.table).filter((row) => !row.retired);
    if (field.type !== "entry") return undefined;
    return asList(member(this.sheet, field.list)).map((entry) => {
      const id = String(member(entry, "id"));
      const title = describeValue(this.game, field, id, this.sheet);
      return { id, label: title.replaceAll(",", "") };
    });
  }

  /** A choice may stand alone, and then fills the first free input that offers it. */
  #inputOf(part: string, given: Values): [Input, string] {
    const bare = this.#inputs.find(
      ({ id, field }) =>
        !Object.hasOwn(given, id) && new Names(this.#choicesOf(field) ?? []).all(part).length > 0,
    );
    if (bare) return [bare, part];
    const [, name, text] = /^([^:=]+)[:=](.*)$/s.exec(part) ?? /^(.+) (-?\d+)$/.exec(part) ?? [];
    if (name && text !== undefined) return [new Names(this.#inputs).one(name, "input"), text];
    const labels = this.#inputs.map(({ label }) => label).join(", ") || "nothing";
    throw new Unreadable(`Write ${quote(part)} as "name: value". This roll takes: ${labels}.`);
  }

  #valueOf(field: Field, text: string): Value {
    if (field.type !== "entry") return readCell(this.game, field, text);
    return new Names(this.#choicesOf(field) ?? []).one(text.trim(), "entry").id;
  }
}
