import type { Dialect } from "./connection.ts";
import type { StoreTable } from "./table.ts";

/** The triggers that keep a table's history. A row goes only with a parent that cascades to it. */
export function appendOnlyStatements(table: StoreTable, dialect: Dialect): string[] {
  if (!table.appendOnly) return [];
  const { name, columns } = table;
  const { erasable } = table.appendOnly;
  const fixed = Object.keys(columns)
    .filter((column) => !erasable.includes(column))
    .map((column) => `"${column}"`)
    .join(", ");
  const parentsExist = Object.entries(columns).flatMap(([column, { references }]) =>
    references?.cascade
      ? [
          `(old."${column}" is null or exists (select 1 from "${references.table}" p where p.id = old."${column}"))`,
        ]
      : [],
  );
  const kept = parentsExist.join(" and ") || "true";
  const refusal = `'${name} is append-only'`;

  if (dialect === "sqlite") {
    const refuse = `begin select raise(abort, ${refusal}); end`;
    return [
      `create trigger "${name}_no_update" before update of ${fixed} on "${name}" ${refuse}`,
      `create trigger "${name}_no_delete" before delete on "${name}" when ${kept} ${refuse}`,
    ];
  }
  const guard = `execute function "${name}_guard"()`;
  return [
    `create function "${name}_guard"() returns trigger language plpgsql as $$ begin
       if tg_op = 'DELETE' and not (${kept}) then return old; end if;
       raise exception ${refusal};
     end $$`,
    `create trigger "${name}_no_change" before update of ${fixed} or delete on "${name}" for each row ${guard}`,
    `create trigger "${name}_no_truncate" before truncate on "${name}" ${guard}`,
  ];
}

/** Undoes `appendOnlyStatements`, for the length of an upgrade. */
export function liftAppendOnlyStatements(
  { name, appendOnly }: StoreTable,
  dialect: Dialect,
): string[] {
  if (!appendOnly) return [];
  if (dialect === "postgres") return [`drop function "${name}_guard"() cascade`];
  return [`drop trigger "${name}_no_update"`, `drop trigger "${name}_no_delete"`];
}
