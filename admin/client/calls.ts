import type { Actions, Queries } from "../../server/api.ts";
import { routeOfAction } from "../../server/runtime/api.ts";
import { jsonOf, type Query, type RequestOptions, send } from "./request.ts";

type Gets = Queries<"GET">;
type Posts = Queries<"POST">;

export type GetPath = keyof Gets;
export type PostPath = keyof Posts;
export type GetAnswer<Path extends GetPath> = Gets[Path]["answer"];

type IdIn<Path, Id> = Path extends `${string}{id}${string}` ? { id: Id } : unknown;

/** A route's input, and the `id` that its path takes. */
export type GetParams<Path extends GetPath, Id = string | number> = Gets[Path]["input"] &
  IdIn<Path, Id>;
export type PostParams<Path extends PostPath> = Posts[Path]["input"] & IdIn<Path, string | number>;

/** Parameters may be left out where none is needed. */
export type Needed<Params, Options> = object extends Params
  ? [params?: Params, options?: Options]
  : [params: Params, options?: Options];

export type ActionResource = keyof Actions;
export type ActionName<Resource extends ActionResource> = keyof Actions[Resource] & string;

export type ActionInput<
  Resource extends ActionResource,
  Name extends ActionName<Resource>,
> = Actions[Resource][Name] extends { input: infer Input } ? Input : never;

export type ActionAnswer<
  Resource extends ActionResource,
  Name extends ActionName<Resource>,
> = Actions[Resource][Name] extends { answer: infer Answer } ? Answer : never;

type Extras = Pick<RequestOptions, "signal" | "anonymous" | "headers" | "isWanted">;

function withId(path: string, id: unknown): string {
  return path.replace("{id}", encodeURIComponent(String(id)));
}

export function sendGet<Path extends GetPath>(
  path: Path,
  ...[params, extras]: Needed<GetParams<Path>, Extras>
): Promise<Response> {
  const { id, ...query } = (params ?? {}) as Query;
  return send(withId(path, id), { ...extras, query });
}

export function sendPost<Path extends PostPath>(
  path: Path,
  params: PostParams<Path>,
  extras?: Extras,
): Promise<Response> {
  const { id, ...body } = params as Query;
  return send(withId(path, id), { ...extras, body });
}

export async function get<Path extends GetPath>(
  path: Path,
  ...rest: Needed<GetParams<Path>, Extras>
): Promise<GetAnswer<Path>> {
  return jsonOf(await sendGet(path, ...rest));
}

/** For a POST that is no action, such as counting odds. */
export async function post<Path extends PostPath>(
  path: Path,
  params: PostParams<Path>,
  extras?: Extras,
): Promise<Posts[Path]["answer"]> {
  return jsonOf(await sendPost(path, params, extras));
}

/** Saves what a route answers. A plain link could not send the staff view. */
export async function download<Path extends GetPath>(
  fileName: string,
  path: Path,
  ...rest: Needed<GetParams<Path>, Extras>
): Promise<void> {
  const response = await sendGet(path, ...rest);
  const link = document.createElement("a");
  link.href = URL.createObjectURL(await response.blob());
  link.download = fileName;
  link.click();
  URL.revokeObjectURL(link.href);
}

export interface ActionExtras extends Extras {
  /** The record of an action on one. */
  id?: string | number;
  preview?: true;
  /** A spreadsheet, whose bytes are sent as they are. */
  csv?: string | Blob;
}

export function sendAction(
  resource: string,
  name: string,
  input: object,
  { id, preview, csv, ...extras }: ActionExtras,
): Promise<Response> {
  const route = routeOfAction(resource, name, id !== undefined);
  const path = withId(route.path, id);
  const options = { ...extras, method: route.method, query: { preview } };
  if (csv === undefined && route.method !== "DELETE")
    return send(path, { ...options, body: input });
  const type = csv instanceof Blob ? csv.type : "text/csv";
  const headers = { ...extras.headers, ...(csv !== undefined && { "Content-Type": type }) };
  return send(path, { ...options, headers, raw: csv, query: { ...input, preview } });
}

/** For an action that is safe to repeat, and has no screen to refresh. Others use `useAction`. */
export async function callAction<
  Resource extends ActionResource,
  Name extends ActionName<Resource>,
>(
  resource: Resource,
  name: Name,
  input: ActionInput<Resource, Name> & object,
  extras: ActionExtras,
): Promise<ActionAnswer<Resource, Name>> {
  return jsonOf(await sendAction(resource, name, input, extras));
}
