import { Alert, Box, Stack, Typography } from "@mui/material";
import type { ReactElement } from "react";
import type { Webhook } from "../../server/features/discord/api.ts";
import { ActionButton, ActionButtons, useAction } from "../actions/index.ts";
import { Facts, Loaded, RelativeTime, SectionCard, StatusChip, useApi } from "../kit/index.ts";

const RESOURCE = "discord_webhooks";
const POLL_MS = 2000;

function DeliveryChip({ webhook }: { webhook: Webhook }): ReactElement {
  if (webhook.status === "dead") return <StatusChip label="Stopped" tone="error" />;
  if (webhook.last_error) return <StatusChip label="Failing" tone="warning" />;
  if (webhook.waiting > 0) return <StatusChip label="Sending" tone="info" />;
  if (webhook.last_sent_at) return <StatusChip label="Working" tone="success" />;
  return <StatusChip label="Untested" />;
}

function Channel({ webhook }: { webhook: Webhook }): ReactElement {
  const { name, kinds, status, last_sent_at, last_error } = webhook;
  const choices = useAction(RESOURCE, "create").fields.kinds?.items;
  const labels = choices?.["x-labels"]?.filter((_label, index) =>
    kinds.some((kind) => kind === choices.enum?.[index]),
  );
  return (
    <Stack spacing={1.5} sx={{ borderTop: 1, borderColor: "divider", pt: 2 }}>
      <Box sx={{ display: "flex", flexWrap: "wrap", alignItems: "center", gap: 1 }}>
        <Typography variant="h3" sx={{ overflowWrap: "anywhere" }}>
          {name}
        </Typography>
        <DeliveryChip webhook={webhook} />
        <Box sx={{ ml: "auto" }}>
          <ActionButtons
            resource={RESOURCE}
            record={webhook}
            subject={name}
            size="small"
            inline={1}
            options={{ send_test: { success: "The test post is on its way." } }}
          />
        </Box>
      </Box>
      <Typography variant="body2">{labels?.join(", ") || "No posts are chosen."}</Typography>
      <Facts
        facts={{
          "Last post": last_sent_at ? <RelativeTime at={last_sent_at} /> : "None yet",
          Waiting: webhook.waiting,
          "Given up lately": webhook.failed,
        }}
      />
      {last_error && <Alert severity={status === "dead" ? "error" : "warning"}>{last_error}</Alert>}
    </Stack>
  );
}

export default function ChannelsCard(): ReactElement {
  const query = useApi(
    `/${RESOURCE}`,
    {},
    {
      refetchInterval: ({ state }) =>
        state.data?.some(({ waiting }) => waiting > 0) === true && POLL_MS,
    },
  );
  return (
    <SectionCard
      title="Discord channels"
      subtitle="Posts about applications, events, payouts, fights and rules. They need only a webhook."
      actions={<ActionButton resource={RESOURCE} name="create" success="The channel is added." />}
    >
      <Loaded query={query}>
        {(webhooks) => (
          <Stack spacing={2}>
            {webhooks.length === 0 && (
              <Typography variant="body2">
                None yet. In Discord, open a channel's settings, make a webhook under Integrations,
                and copy its URL.
              </Typography>
            )}
            {webhooks.map((webhook) => (
              <Channel key={webhook.id} webhook={webhook} />
            ))}
          </Stack>
        )}
      </Loaded>
    </SectionCard>
  );
}
