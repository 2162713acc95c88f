import type { Page } from "playwright-core";
import { markSamples } from "../../../server/features/settings/index.ts";
import { backUpNow, confirm, finished, PASSWORD } from "../../features/backups/support.ts";
import type { TestApp } from "../../support/app.ts";
import type { Ways } from "./way.ts";

async function confirmInDialog(page: Page): Promise<void> {
  const password = page.getByLabel("Your password");
  await password.fill(PASSWORD);
  await password.press("Enter");
  await password.waitFor({ state: "detached" });
}

export function backupWays(app: TestApp): Ways {
  const newOwner = async () => confirm(app, await app.user("owner"));
  return {
    async "backups.create"() {
      return {
        as: await newOwner(),
        at: "/backups",
        press: ["Back up now"],
        fill: confirmInDialog,
      };
    },
    async "backups.download"() {
      const owner = await newOwner();
      const hasAny = (await owner.list("backups").ok()).length > 0;
      await (hasAny ? finished(owner) : backUpNow(owner));
      return { as: owner, at: "/backups", press: ["Download"], fill: confirmInDialog };
    },
    async "settings.keep_samples"() {
      await app.store.write(markSamples);
      return { as: await newOwner(), at: "/", press: ["Keep this community"] };
    },
  };
}
