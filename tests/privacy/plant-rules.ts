import type { Json } from "../support/client.ts";
import type { Cast } from "./cast.ts";

const PATH = "games/devil_hunter/scenes.yaml";

/** Rule files with a different weekly cap. */
export function withCap(files: Json[], cap: number): Json[] {
  return files.map(({ path, text }) => ({
    path,
    text: path === PATH ? text.replace(/weekly_cap: \d+/, `weekly_cap: ${cap}`) : text,
  }));
}

/** A second version of the rules, a draft that it left behind, and a draft ready to publish. */
export async function plantRules({ staff, markers }: Cast) {
  const newDraft = () =>
    staff.post("/rule_drafts", { name: markers.text("staff", "staff", "a draft's name") }).ok();
  const [first] = await staff.list("rule_versions").ok();
  const files: Json[] = await staff.get(`/rule_versions/${first.id}/files`).ok();
  await newDraft();
  const reason = markers.text("staff", "public", "the reason for new rules");
  const publication = { files: withCap(files, 4), based_on: first.id, reason };
  await staff.post("/rule_versions/publish", publication).ok();

  const [before, after] = [4, 5].map((cap) =>
    withCap(files, cap).find(({ path }) => path === PATH),
  );
  const edit = { path: PATH, previous: before.text, text: after.text };
  const draft = await staff.post(`/rule_drafts/${(await newDraft()).id}/save_file`, edit).ok();
  return { files, draft };
}
