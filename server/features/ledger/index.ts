import { defineAction, type Feature } from "../../runtime/index.ts";
import { ownRecords, ReversalInput, reverseChanges, whyIrreversible } from "../characters/index.ts";
import { ledgerResource } from "./resource.ts";
import { balancesCheck } from "./verify.ts";

export { withoutSecretEntries } from "./secrets.ts";
export { ledgerResource };

const reverse = defineAction({
  resource: ledgerResource,
  name: "reverse",
  label: "Reverse",
  description: "Posts the opposite entry, and takes back whatever came with the original.",
  permission: "characters.correct",
  preview: "first",
  tone: "danger",
  input: ReversalInput,
  interested: (entry) => [entry.owner_id],
  blockedBy: ({ subject }) => whyIrreversible(subject.change),
  async run(context) {
    await reverseChanges(context, [context.subject.change], context.input);
  },
});

export const ledgerFeature = {
  resources: [ledgerResource],
  actions: [reverse],
  verify: [balancesCheck],
  ownData: async (context) => ({ ledger: await ownRecords(context, ledgerResource) }),
} satisfies Feature;
