import type { Field, Fields } from "../format/field.ts";
import { unknownName } from "../formula/mistake.ts";
import type { Site } from "../formula/site.ts";
import {
  BROKEN,
  FLAG,
  mayBeOmitted,
  NUMBER,
  type RecordType,
  type RuleTable,
  TEXT,
  type ValueType,
} from "../formula/types.ts";
import { mapEntries, type Value } from "../values.ts";

export interface FieldContext {
  tables: Map<string, RuleTable>;
  /** The sheet's fields, where an input may pick an entry from it. */
  sheet?: Record<string, ValueType>;
  /** On the sheet, a record in a list has an id. */
  listsHaveIds?: boolean;
}

export function fieldsType(
  fields: Fields | undefined,
  context: FieldContext,
  site: Site,
): RecordType {
  const types = mapEntries(fields, (field, name) => fieldType(field, context, site.at(name)));
  return { kind: "record", fields: types };
}

/** What a formula sees when it reads this field. */
export function fieldType(field: Field, context: FieldContext, site: Site): ValueType {
  const type = bareType(field, context, site);
  const fallback = (field.default as Value) ?? emptyValue(field, type);
  return { ...type, fallback, optional: field.optional === true && fallback === undefined };
}

function emptyValue(field: Field, type: ValueType): Value {
  if (type.kind === "list") return [];
  if (type.kind === "map") return mayBeOmitted(type.of) ? {} : undefined;
  return type.kind === "flag" && !field.optional ? false : undefined;
}

function bareType(field: Field, context: FieldContext, site: Site): ValueType {
  const overTable = (
    key: string,
    id: string,
    build: (table: RuleTable) => ValueType,
  ): ValueType => {
    const table = context.tables.get(id);
    if (table) return build(table);
    site.at(key).report(unknownName(`There is no table "${id}".`, id, context.tables.keys()));
    return BROKEN;
  };

  switch (field.type) {
    case "number":
      return NUMBER;
    case "text":
      return field.dice ? { kind: "text", dice: true } : TEXT;
    case "flag":
      return FLAG;
    case "choice":
      return overTable("table", field.table, (table) => ({ kind: "row", table }));
    case "track":
      if (!field.marks) return NUMBER;
      return overTable("marks", field.marks, (table) => {
        return { kind: "map", table, of: { ...NUMBER, fallback: 0 } };
      });
    case "map": {
      const of = fieldType(field.of, context, site.at("of"));
      return overTable("table", field.table, (table) => ({ kind: "map", table, of }));
    }
    case "list":
      return { kind: "list", of: listEntryType(field.of, context, site.at("of")) };
    case "record":
      return { ...fieldsType(field.fields, context, site.at("fields")), field };
    case "entry":
      return pickedType(field.list, context, site.at("list"));
  }
}

function listEntryType(field: Field, context: FieldContext, site: Site): ValueType {
  const type = { ...fieldType(field, context, site), optional: false };
  if (type.kind !== "record" || !context.listsHaveIds) return type;
  if (type.fields.id) site.at("fields", "id").report('Each record is given its "id" already.');
  return { ...type, fields: { ...type.fields, id: TEXT } };
}

function pickedType(list: string, { sheet }: FieldContext, site: Site): ValueType {
  if (!sheet) {
    site.report("An entry can only be the input of something that is done to a sheet.");
    return BROKEN;
  }
  const source = sheet[list];
  if (source?.kind === "list" && source.of.kind === "record") return source.of;
  site.report(unknownName(`The sheet has no list of records "${list}".`, list, Object.keys(sheet)));
  return BROKEN;
}
