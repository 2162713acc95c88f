import {
  contextFor,
  exportTable,
  type Resource,
  type Runtime,
  refinementOf,
} from "../runtime/index.ts";
import { type FileFormat, XLSX_TYPE } from "../spreadsheet/api.ts";
import { tableFile } from "../spreadsheet/index.ts";
import { parseListQuery } from "./list-query.ts";
import { sendDownload } from "./reply.ts";
import { type Exchange, type Parameter, type Route, recordSchema } from "./route.ts";

function listParameters(runtime: Runtime, { name, selection }: Resource): Parameter[] {
  const filters = [...selection.filters.keys()].concat(refinementOf(runtime, name)?.filter ?? []);
  const sorts = [...selection.sorts.keys()];
  return [
    {
      name: "filter",
      in: "query",
      description: `A JSON object of: ${filters.join(", ")}. An array means any of its values.`,
      schema: { type: "string", "x-fields": filters },
    },
    {
      name: "sort",
      in: "query",
      description: `JSON such as ["id","ASC"], by one of: ${sorts.join(", ")}.`,
      schema: { type: "string", "x-fields": sorts },
    },
  ];
}

const RANGE: Parameter = {
  name: "range",
  in: "query",
  description: "The first and last position, as JSON such as [0,24].",
  schema: { type: "string" },
};

function exportRoute(runtime: Runtime, resource: Resource, format: FileFormat): Route {
  const { name, permission } = resource;
  return {
    method: "GET",
    path: `/${name}.${format}`,
    summary: `Export ${name}`,
    permission,
    parameters: listParameters(runtime, resource),
    compressed: format === "csv",
    answer: { type: format === "csv" ? "text/csv" : XLSX_TYPE },
    async handle({ request, response, caller }: Exchange): Promise<void> {
      const context = await contextFor(runtime, caller);
      const table = await exportTable(resource, context, parseListQuery(request));
      await sendDownload(response, await tableFile(name, table, format));
    },
  };
}

export function resourceRoutes(runtime: Runtime, resource: Resource): Route[] {
  const { name, permission } = resource;
  return [
    {
      method: "GET",
      path: `/${name}`,
      summary: `List ${name}`,
      permission,
      parameters: [...listParameters(runtime, resource), RANGE],
      answer: { schema: { type: "array", items: recordSchema(name) } },
      async handle({ request, response, caller }: Exchange): Promise<void> {
        const query = parseListQuery(request);
        const { records, total } = await resource.list(await contextFor(runtime, caller), query);
        const first = query.range?.[0] ?? 0;
        const span = records.length === 0 ? "*" : `${first}-${first + records.length - 1}`;
        response.set("Content-Range", `${name} ${span}/${total}`).json(records);
      },
    },
    exportRoute(runtime, resource, "csv"),
    exportRoute(runtime, resource, "xlsx"),
    {
      method: "GET",
      path: `/${name}/{id}`,
      summary: `Read one ${resource.noun}`,
      permission,
      answer: { schema: recordSchema(name) },
      async handle({ response, caller, id }: Exchange): Promise<void> {
        const context = await contextFor(runtime, caller);
        response.json(resource.present(await resource.require(context, id), context));
      },
    },
  ];
}
