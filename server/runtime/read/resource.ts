import type { Expression, ExpressionBuilder, SqlBool } from "kysely";
import { VISIBILITIES, type Visibility } from "../../engine/rules/platform.ts";
import type { Row as StoredRow, TableName, Tables } from "../../store/index.ts";
import type { ApiRecord } from "../api.ts";
import type { Context } from "../context.ts";
import { notFound } from "../problem.ts";
import { type Access, canSee, requireAccess } from "../viewer.ts";
import { offersOn } from "../write/offers.ts";
import { type ListQuery, type RowScope, Selection, type SelectionSpec } from "./selection.ts";

export interface Subject {
  id: string | number;
  version?: number;
}

export type AnyRecord = ApiRecord<string | number>;
export type Cell = string | number | boolean | null | undefined;
export type Where<Name extends TableName> = ExpressionBuilder<Tables, Name>;

type ColumnName<Name extends TableName> = keyof Tables[Name] & string;

/** `true` copies the row's member of the same name. A function that gives undefined omits it. */
type Fields<Row, Api> = {
  [Key in Exclude<keyof Api, "id" | "actions">]?:
    | ((row: Row, context: Context) => Api[Key] | undefined)
    | (Key extends keyof Row ? (Row[Key] extends Api[Key] ? true : never) : never);
};

export interface Filter<Name extends TableName> {
  /** By default that of the field with the filter's name, and otherwise public. */
  visibility?: Visibility;
  /** The condition for one value. Numbers and booleans arrive as text. */
  where(value: string, eb: Where<Name>, context: Context): Expression<SqlBool>;
}

export interface Sort<Name extends TableName> {
  visibility?: Visibility;
  by(eb: Where<Name>, context: Context): Expression<unknown>;
}

/** What rows are loaded for. It matters only where a list shows less of a record than there is. */
export interface LoadPurpose {
  filter?: ListQuery["filter"];
  isPage?: boolean;
}

interface ResourceSpec<Name extends TableName, Api, Row, Route> {
  name: Route;
  /** One of them, as in "There is no such user". */
  noun: string;
  table: Name;
  permission: Access;
  /** The rows that exist for this viewer. Undefined means all. */
  scope?(eb: Where<Name>, context: Context): RowScope;
  /** Columns that may be huge. The rows that `load` gets lack them, and it fetches what it needs. */
  bulky?: ColumnName<Name>[];
  /** Adds what fields and actions need, with one query for the whole page. Keeps the order. */
  load?(rows: StoredRow<Name>[], context: Context, reading: LoadPurpose): Promise<Row[]>;
  /** Whom `owner_and_staff` means, besides staff. */
  ownerId?(row: Row): string | null;
  /** Nothing leaves that is not listed here. */
  fields: Partial<Record<Visibility, Fields<Row, Api>>>;
  /** A column to equal, or a condition. `id` is always a filter and a sort. */
  filters?: Record<string, ColumnName<Name> | Filter<Name>>;
  /** Filters that hold unless the caller gives their own. */
  impliedFilter?(given: Record<string, unknown>): Record<string, unknown>;
  sorts?: Record<string, ColumnName<Name> | Sort<Name>>;
  /** More sorts, whose names come from the live rules. */
  ruleSorts?(context: Context): Record<string, Sort<Name>>;
  defaultSort?: ListQuery["sort"];
  /** Headings and their cells, taken from the record as this viewer gets it. */
  csv(context: Context, filter: ListQuery["filter"]): Record<string, (record: Api) => Cell>;
}

export interface Resource<
  Row extends Subject = Subject,
  Api extends AnyRecord = AnyRecord,
  Route extends string = string,
> {
  name: Route;
  noun: string;
  table: TableName;
  permission: Access;
  fields: { name: string; visibility: Visibility }[];
  selection: Selection;
  /** The loaded rows that exist for this viewer, in the order of `ids`. Not for sending out. */
  find(context: Context, ids: readonly (string | number)[], reading?: LoadPurpose): Promise<Row[]>;
  /** Like `find` for one, with a 403 or 404 in place of nothing. */
  require(context: Context, id: string | number): Promise<Row>;
  /** The outbound filter. */
  present(row: Row, context: Context): Api;
  list(context: Context, query: ListQuery): Promise<{ records: Api[]; total: number }>;
  csv(
    context: Context,
    filter?: ListQuery["filter"],
  ): { headings: string[]; cells(record: Api): Cell[] };
}

export function defineResource<
  Name extends TableName,
  Api extends AnyRecord,
  Row extends Subject = StoredRow<Name> & Subject,
  Route extends string = Name,
>(spec: ResourceSpec<Name, Api, Row, Route>): Resource<Row, Api, Route> {
  const audiences = VISIBILITIES.map((visibility) => ({
    visibility,
    readers: Object.entries(spec.fields[visibility] ?? {}),
  }));
  const fields = audiences.flatMap(({ visibility, readers }) =>
    readers.map(([name]) => ({ name, visibility })),
  );
  // The spec is checked against its own table above; from here on, any table is treated alike.
  const selection = new Selection(spec as unknown as SelectionSpec, fields);

  async function load(rows: unknown[], context: Context, reading: LoadPurpose): Promise<Row[]> {
    if (!spec.load || rows.length === 0) return rows as Row[];
    return spec.load(rows as StoredRow<Name>[], context, reading);
  }

  async function find(
    context: Context,
    ids: readonly (string | number)[],
    reading: LoadPurpose = {},
  ): Promise<Row[]> {
    return load(await selection.byIds(context, ids), context, reading);
  }

  function present(row: Row, context: Context): Api {
    const record: Record<string, unknown> = { id: row.id };
    const ownerId = spec.ownerId?.(row);
    for (const { visibility, readers } of audiences) {
      if (!canSee(context.viewer, visibility, ownerId)) continue;
      for (const [name, read] of readers) {
        record[name] = typeof read === "function" ? read(row, context) : row[name as keyof Row];
      }
    }
    record.actions = offersOn(spec.name, row, context);
    return record as Api;
  }

  return {
    name: spec.name,
    noun: spec.noun,
    table: spec.table,
    permission: spec.permission,
    fields,
    selection,
    find,
    present,
    async require(context: Context, id: string | number): Promise<Row> {
      requireAccess(context.viewer, spec.permission);
      const [row] = await find(context, [id]);
      if (!row) throw notFound(spec.noun);
      return row;
    },
    async list(context: Context, query: ListQuery): Promise<{ records: Api[]; total: number }> {
      requireAccess(context.viewer, spec.permission);
      const { rows, total } = await selection.page(context, query);
      const loaded = await load(rows, context, { filter: query.filter, isPage: true });
      return { records: loaded.map((row) => present(row, context)), total };
    },
    csv(
      context: Context,
      filter?: ListQuery["filter"],
    ): { headings: string[]; cells(record: Api): Cell[] } {
      const columns = spec.csv(context, filter);
      const readers = Object.values(columns);
      return {
        headings: Object.keys(columns),
        cells: (record) => readers.map((read) => read(record)),
      };
    },
  };
}
