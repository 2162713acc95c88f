// Every route's types, read from the declarations. Renaming one breaks the console's build.
import type { featuresOf } from "./app.ts";
import type { platformQueries } from "./http/platform-queries.ts";
import type { Resource, Subject } from "./runtime/index.ts";

type AnyFeature = ReturnType<typeof featuresOf>[number];

type Listed<Feature, Member extends string> =
  Feature extends Record<Member, (infer Item)[]> ? Item : never;

type CallOf<Declared> = Declared extends { call?: infer Call } ? Call : never;

type ActionCalls = CallOf<Listed<AnyFeature, "actions">>;

type QueryCalls = CallOf<
  Listed<AnyFeature, "queries"> | ReturnType<typeof platformQueries>[number]
>;

type AnyResource = Listed<AnyFeature, "resources">;

/** The record of each resource, by the resource's name. */
export type Records = {
  [Each in AnyResource as Each["name"]]: Each extends Resource<Subject, infer Api> ? Api : never;
};

/** The `input` and `answer` of each action, by its resource and then by its name. */
export type Actions = {
  [Of in ActionCalls["resource"]]: {
    [Call in Extract<ActionCalls, { resource: Of }> as Call["name"]]: Call;
  };
};

interface ListInput {
  filter?: Record<string, unknown>;
  sort?: readonly [field: string, order: "ASC" | "DESC"];
  range?: readonly [first: number, last: number];
}

type ResourceCalls = {
  [Name in keyof Records]:
    | { method: "GET"; path: `/${Name}`; input: ListInput; answer: Records[Name][] }
    | { method: "GET"; path: `/${Name}/{id}`; input: object; answer: Records[Name] }
    | { method: "GET"; path: `/${Name}.${"csv" | "xlsx"}`; input: ListInput; answer: unknown };
}[keyof Records];

/** The `input` and `answer` of each route that is no action, by its path. */
export type Queries<Method extends "GET" | "POST"> = {
  [Call in Extract<QueryCalls | ResourceCalls, { method: Method }> as Call["path"]]: Call;
};
