import {
  type Expression,
  type ExpressionBuilder,
  expressionBuilder,
  type SelectQueryBuilder,
  type SqlBool,
} from "kysely";
import type { Visibility } from "../../engine/rules/platform.ts";
import {
  type AnyTables,
  batches,
  reusableForIds,
  type StoreTable,
  type TableName,
  tableNamed,
  untyped,
} from "../../store/index.ts";
import type { Context } from "../context.ts";
import { malformed } from "../problem.ts";
import { canSee } from "../viewer.ts";
import { storable, valuesOf } from "./filters.ts";
import { type Refine, refinementOf } from "./refinement.ts";

export const MAX_PAGE = 1000;

/** Each value of a condition is a clause of its own, and SQLite limits how deep those go. */
const MAX_CONDITION_VALUES = 200;

export interface ListQuery {
  filter?: Record<string, unknown> | undefined;
  sort?: readonly [field: string, order: "ASC" | "DESC"] | undefined;
  /** The first and last position, both included. */
  range?: readonly [first: number, last: number] | undefined;
}

/** Undefined means every row. */
export type RowScope = Expression<SqlBool> | Promise<Expression<SqlBool>> | undefined;

type Builder = ExpressionBuilder<AnyTables, string>;
type Select = SelectQueryBuilder<AnyTables, string, object>;
type AnyRow = Record<string, unknown>;
type Restricted = { visibility?: Visibility };

interface Condition extends Restricted {
  where(value: string, eb: Builder, context: Context): Expression<SqlBool>;
}

interface Order extends Restricted {
  by(eb: Builder, context: Context): Expression<unknown>;
}

export interface SelectionSpec {
  name: string;
  table: TableName;
  scope?(eb: Builder, context: Context): RowScope;
  bulky?: string[];
  filters?: Record<string, string | Condition>;
  impliedFilter?(given: Record<string, unknown>): Record<string, unknown>;
  sorts?: Record<string, string | Order>;
  ruleSorts?(context: Context): Record<string, Order>;
  defaultSort?: ListQuery["sort"];
}

/** Chooses and orders a resource's rows, by nothing that the viewer may not see. */
export class Selection {
  readonly filters: Map<string, string | Condition>;
  readonly sorts: Map<string, string | Order>;
  /** Its rows may be huge, so a pass over many should hold one at a time. */
  readonly isBulky: boolean;
  readonly #spec: SelectionSpec;
  readonly #table: StoreTable;
  readonly #columns: string[];
  readonly #visibility: Map<string, Visibility>;
  readonly #anyByIds = reusableForIds<AnyRow>((db, ids) =>
    untyped(db).selectFrom<string>(this.#spec.table).where("id", "in", ids).select(this.#columns),
  );

  constructor(spec: SelectionSpec, fields: { name: string; visibility: Visibility }[]) {
    this.filters = new Map(Object.entries({ id: "id", ...spec.filters }));
    this.sorts = new Map(Object.entries({ id: "id", ...spec.sorts }));
    this.#spec = spec;
    this.#table = tableNamed(spec.table);
    this.isBulky = spec.bulky !== undefined;
    this.#columns = Object.keys(this.#table.columns).filter((name) => !spec.bulky?.includes(name));
    this.#visibility = new Map(fields.map(({ name, visibility }) => [name, visibility]));
  }

  async byIds(context: Context, ids: readonly (string | number)[]): Promise<unknown[]> {
    const wanted = storable(this.#table.columns.id, ids.map(String));
    const rows = this.#spec.scope
      ? await this.#scopedByIds(context, wanted)
      : await this.#anyByIds(context.db, wanted);
    const found = new Map(rows.map((row) => [row.id, row]));
    return [...new Set(wanted)].flatMap((id) => found.get(id) ?? []);
  }

  /** Whether the row with this id exists for the viewer, as a condition in another table's query. */
  async includes(context: Context, id: Expression<unknown>): Promise<Expression<SqlBool>> {
    const row = (await this.#scoped(context)).select("id").where("id", "=", id);
    return expressionBuilder().exists(row);
  }

  async page(context: Context, query: ListQuery): Promise<{ rows: unknown[]; total: number }> {
    const [first, last] = query.range ?? [0, MAX_PAGE - 1];
    const size = last - first + 1;
    const { plain, refine } = this.#split(context, query);
    if (refine) {
      const ids = await refine(await this.#idsOf(context, plain));
      return { rows: await this.byIds(context, ids.slice(first, last + 1)), total: ids.length };
    }
    const matching = await this.#matching(context, plain);
    const rows = await this.#ordered(matching, context, plain)
      .select(this.#columns)
      .limit(size)
      .offset(first)
      .execute();
    const isLastPage = rows.length < size && (rows.length > 0 || first === 0);
    if (isLastPage) return { rows, total: first + rows.length };
    const { total } = await matching
      .select((eb) => eb.fn.countAll<number>().as("total"))
      .executeTakeFirstOrThrow();
    return { rows, total };
  }

  /** Every match in order, whatever the range. */
  async allIds(context: Context, query: ListQuery): Promise<string[]> {
    const { plain, refine } = this.#split(context, query);
    const ids = await this.#idsOf(context, plain);
    return refine ? refine(ids) : ids;
  }

  /** What SQL can do of a query, and how the rest is done. */
  #split(context: Context, query: ListQuery): { plain: ListQuery; refine?: Refine | undefined } {
    const refinement = refinementOf(context.runtime, this.#spec.name);
    if (!refinement) return { plain: query };
    const { [refinement.filter]: given = [], ...filter } = query.filter ?? {};
    const values = valuesOf(refinement.filter, given);
    const isPlain = !query.sort || this.#knows(context, query.sort[0]);
    const sort = isPlain ? undefined : query.sort;
    const isNeeded = values.length > 0 || sort !== undefined;
    const refine = isNeeded ? refinement.plan(context, { filter, values, sort }) : undefined;
    return { plain: { filter, sort: refine && sort ? undefined : query.sort }, refine };
  }

  #knows(context: Context, sort: string): boolean {
    return this.sorts.has(sort) || this.#sortsIn(context).has(sort);
  }

  #sortsIn(context: Context): Map<string, string | Order> {
    return new Map([...this.sorts, ...Object.entries(this.#spec.ruleSorts?.(context) ?? {})]);
  }

  async #idsOf(context: Context, query: ListQuery): Promise<string[]> {
    const ordered = this.#ordered(await this.#matching(context, query), context, query);
    return (await ordered.select("id").execute()).map((row) => String(row.id));
  }

  async #scopedByIds(context: Context, ids: unknown[]): Promise<AnyRow[]> {
    const scoped = (await this.#scoped(context)).select(this.#columns);
    const rows: AnyRow[] = [];
    for (const batch of batches(ids)) {
      rows.push(...(await scoped.where("id", "in", batch).execute()));
    }
    return rows;
  }

  async #scoped(context: Context): Promise<Select> {
    const all: Select = untyped(context.db).selectFrom<string>(this.#spec.table);
    const condition = await this.#spec.scope?.(expressionBuilder(), context);
    return condition ? all.where(condition) : all;
  }

  async #matching(context: Context, { filter = {} }: ListQuery): Promise<Select> {
    let select = await this.#scoped(context);
    for (const [name, given] of Object.entries({
      ...this.#spec.impliedFilter?.(filter),
      ...filter,
    })) {
      const rule = this.#allowed(this.filters, name, context, "filtered");
      const values = valuesOf(name, given);
      if (typeof rule === "string") {
        const wanted = storable(this.#table.columns[rule], values);
        select = select.where((eb) => (wanted.length > 0 ? eb(rule, "in", wanted) : eb.or([])));
      } else if (values.length > MAX_CONDITION_VALUES) {
        throw malformed(`The filter "${name}" takes at most ${MAX_CONDITION_VALUES} values.`);
      } else {
        select = select.where((eb) => eb.or(values.map((value) => rule.where(value, eb, context))));
      }
    }
    return select;
  }

  #ordered(select: Select, context: Context, { sort }: ListQuery): Select {
    const [name, order] = sort ?? this.#spec.defaultSort ?? ["id", "ASC"];
    const rule = this.#allowed(this.#sortsIn(context), name, context, "sorted");
    const direction = order === "ASC" ? "asc" : "desc";
    if (rule === "id") return select.orderBy("id", direction);
    if (typeof rule === "string" && !this.#table.columns[rule]?.nullable) {
      return select.orderBy(rule, direction).orderBy("id", direction);
    }
    // The stores put nulls at opposite ends unless told.
    return select
      .orderBy(
        (eb) => (typeof rule === "string" ? eb.ref(rule) : rule.by(eb, context)),
        (item) => item[direction]().nullsLast(),
      )
      .orderBy("id", direction);
  }

  /** A hidden name is refused in the same words as an unknown one. */
  #allowed<Rule extends string | Restricted>(
    rules: Map<string, Rule>,
    name: string,
    { viewer }: Context,
    verb: string,
  ): Rule {
    const isVisible = (key: string, rule: string | Restricted): boolean => {
      const own = typeof rule === "string" ? undefined : rule.visibility;
      return canSee(viewer, own ?? this.#visibility.get(key) ?? "public");
    };
    const rule = rules.get(name);
    if (rule !== undefined && isVisible(name, rule)) return rule;
    const choices = [...rules].filter((entry) => isVisible(...entry)).map(([key]) => key);
    throw malformed(
      `The list of ${this.#spec.name} can be ${verb} only by: ${choices.join(", ")}.`,
    );
  }
}
