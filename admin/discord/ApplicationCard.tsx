import { Alert, Box, Button, Stack, Typography } from "@mui/material";
import type { ReactElement } from "react";
import type { DiscordSettings, SignInPolicy } from "../../server/features/discord/api.ts";
import { ActionButton } from "../actions/index.ts";
import { CopyButton, Facts, Loaded, RelativeTime, SectionCard, useApi } from "../kit/index.ts";
import { ConnectionCheck } from "./ConnectionCheck.tsx";

const POLICIES: Record<SignInPolicy, string> = {
  off: "Off",
  linked: "Linked users",
  members: "Members of the server",
  anyone: "Anyone",
};

function Address({ label, url }: { label: string; url: string }): ReactElement {
  return (
    <Box sx={{ display: "flex", alignItems: "center", gap: 1 }}>
      <Box sx={{ flex: 1, minWidth: 0, overflowWrap: "anywhere" }}>
        <Facts facts={{ [label]: url }} />
      </Box>
      <CopyButton text={url} />
    </Box>
  );
}

function Commands({ settings }: { settings: DiscordSettings }): ReactElement {
  return (
    <>
      <Address
        label="Interactions Endpoint URL, to enter under General Information"
        url={settings.interactions_url}
      />
      {!settings.has_public_url && (
        <Alert severity="warning">
          Slash commands need a public HTTPS address. Start the server with{" "}
          <Box component="code" sx={{ whiteSpace: "nowrap" }}>
            --public-url
          </Box>
          .
        </Alert>
      )}
      <Box sx={{ display: "flex", flexWrap: "wrap", gap: 1 }}>
        <ActionButton
          resource="discord"
          name="register_commands"
          success="The commands are registered."
        />
        {settings.install_url && (
          <Button href={settings.install_url} target="_blank" rel="noreferrer">
            Add them to your server
          </Button>
        )}
      </Box>
    </>
  );
}

function Summary({ settings }: { settings: DiscordSettings }): ReactElement {
  const { application_id, public_key, registered_at } = settings;
  if (!application_id) {
    return (
      <Typography variant="body2">
        Off. Make an application in Discord's developer portal, then set it up here.
      </Typography>
    );
  }
  const registration = registered_at ? (
    <>
      Registered <RelativeTime at={registered_at} />
    </>
  ) : (
    "Not registered"
  );
  return (
    <Stack spacing={2}>
      <Facts
        facts={{
          "Sign-in": POLICIES[settings.sign_in],
          "Client secret": settings.has_client_secret ? "Saved" : "None",
          "Slash commands": public_key ? registration : "Off",
        }}
      />
      <Address label="Redirect, to add under OAuth2" url={settings.redirect_url} />
      {public_key && <Commands settings={settings} />}
    </Stack>
  );
}

export default function ApplicationCard(): ReactElement {
  const query = useApi("/discord/settings");
  return (
    <SectionCard
      title="Discord application"
      subtitle="For signing in with Discord, mentions and slash commands."
      actions={
        query.data && (
          <ActionButton
            resource="discord"
            name="configure"
            subject="Discord application"
            defaultValues={query.data}
            success="The Discord settings are saved."
          />
        )
      }
    >
      <Loaded query={query}>{(settings) => <Summary settings={settings} />}</Loaded>
      <Box sx={{ mt: 2 }}>
        <ConnectionCheck />
      </Box>
    </SectionCard>
  );
}
