import { type Context, defineQuery, Reply } from "../../runtime/index.ts";

/** Every feature's part, by section. Each has passed the filter as `context.viewer`. */
export async function collectOwnData(context: Context): Promise<Record<string, unknown>> {
  const sections = {};
  for (const feature of context.runtime.features) {
    Object.assign(sections, await feature.ownData?.(context));
  }
  return sections;
}

export const downloadOwnData = defineQuery({
  path: "/account/data",
  summary: "All of your own data, as one JSON file",
  permission: "signed_in",
  async run(context): Promise<Reply> {
    // The file is likely to be kept or passed on, so staff-only matter stays out of it.
    const viewer = { ...context.viewer, staffView: false };
    const data = { downloaded_at: context.now, ...(await collectOwnData({ ...context, viewer })) };
    const content = JSON.stringify(data, null, 2);
    return new Reply({ download: { name: "my-data.json", type: "application/json", content } });
  },
});
