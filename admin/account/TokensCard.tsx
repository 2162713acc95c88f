import KeyOutlined from "@mui/icons-material/KeyOutlined";
import { type ReactElement, useState } from "react";
import type { Token } from "../../server/features/users/api.ts";
import type { OneTimeSecret } from "../../server/runtime/api.ts";
import { ActionButton, ActionButtons } from "../actions/index.ts";
import { RelativeTime, SecretDialog, SectionCard, StatusChip } from "../kit/index.ts";
import { Column, ListFrame, Table } from "../lists/index.ts";

const Col = Column<Token>;

export function TokensCard(): ReactElement {
  const [made, setMade] = useState<(Token & OneTimeSecret) | null>(null);
  return (
    <SectionCard
      flush
      title="API tokens"
      subtitle="A bot that has one acts as you."
      actions={
        <ActionButton
          resource="tokens"
          name="create"
          button={{ variant: "outlined" }}
          success={false}
          onDone={setMade}
        />
      }
    >
      <ListFrame embedded resource="tokens" sort={{ field: "created_at", order: "DESC" }}>
        <Table
          empty={{
            icon: KeyOutlined,
            title: "No tokens",
            hint: "Make one when a script needs to use the API as you.",
          }}
        >
          <Col label="Token" render={({ label }) => label} />
          <Col
            label="Status"
            phone="badge"
            render={({ status }) => <StatusChip status={status} />}
          />
          <Col label="Made" render={({ created_at }) => <RelativeTime at={created_at} />} />
          <Col
            render={(token) =>
              token.status === "active" && (
                <ActionButtons
                  resource="tokens"
                  record={token}
                  subject={token.label}
                  size="small"
                />
              )
            }
          />
        </Table>
      </ListFrame>
      {made && (
        <SecretDialog
          title="API token"
          description="Send it in the Authorization header, after the word Bearer."
          secret={made.secret}
          onClose={() => setMade(null)}
        />
      )}
    </SectionCard>
  );
}
