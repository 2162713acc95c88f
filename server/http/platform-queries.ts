import type { FormSchema } from "../engine/rules/json-schema.ts";
import type { ActionDescription, WaitingItem } from "../runtime/api.ts";
import { type Action, type Context, can, defineQuery, describeCaller } from "../runtime/index.ts";

function describeAction(action: Action, { viewer, rules }: Context): ActionDescription {
  return {
    resource: action.resourceName,
    name: action.name,
    label: action.label,
    description: action.description,
    subject: action.subject,
    method: action.method,
    path: action.path,
    permitted: can(viewer, action.permission),
    input: action.form?.(rules, viewer) ?? (action.input as FormSchema),
    preview: action.preview ?? "optional",
    tone: action.tone ?? "normal",
  };
}

async function waitingFor(context: Context): Promise<WaitingItem[]> {
  const lists = context.runtime.features.map((feature) => feature.waiting?.(context) ?? []);
  return (await Promise.all(lists)).flat();
}

/** The routes that belong to no one feature. */
export function platformQueries(openApi: () => object) {
  return [
    defineQuery({
      path: "/health",
      summary: "Whether the server can read its database and write to it",
      permission: "public",
      async run({ runtime }: Context): Promise<object> {
        await runtime.store.checkHealth();
        return { status: "ok" };
      },
    }),
    defineQuery({
      path: "/openapi.json",
      summary: "This document",
      permission: "public",
      run: openApi,
    }),
    defineQuery({
      path: "/me",
      summary: "Who is signed in, and what they may do",
      permission: "signed_in",
      run: ({ viewer, rules }) => describeCaller(viewer, rules),
    }),
    defineQuery({
      path: "/session",
      summary: "Who is signed in, or null",
      permission: "public",
      run: ({ viewer, rules }) => ({
        viewer: can(viewer, "signed_in") ? describeCaller(viewer, rules) : null,
      }),
    }),
    defineQuery({
      path: "/actions",
      summary: "Every action, with its form",
      permission: "signed_in",
      run: (context) =>
        context.runtime.features
          .flatMap((feature) => feature.actions ?? [])
          .map((action) => describeAction(action, context)),
    }),
    defineQuery({
      path: "/dashboard",
      summary: "What waits for the viewer",
      permission: "signed_in",
      run: waitingFor,
    }),
  ];
}
