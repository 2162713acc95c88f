import GavelOutlined from "@mui/icons-material/GavelOutlined";
import type { ReactElement } from "react";
import { SelectInput } from "react-admin";
import type { Appeal } from "../../server/features/appeals/api.ts";
import { PageHeader, RelativeTime } from "../kit/index.ts";
import { Column, ListFrame, Table } from "../lists/index.ts";
import { AppealChip, STATUS_CHOICES } from "./AppealChip.tsx";

const OPEN = { status: "open" };

const Col = Column<Appeal>;

export default function AppealList(): ReactElement {
  return (
    <>
      <PageHeader
        title="Appeals"
        subtitle="From every game. Each is decided by staff who neither made the ruling nor have a stake in it."
      />
      <ListFrame
        resource="appeals"
        sort={{ field: "created_at", order: "ASC" }}
        filterDefaultValues={OPEN}
        filters={[
          <SelectInput
            key="status"
            source="status"
            label="Status"
            choices={STATUS_CHOICES}
            alwaysOn
          />,
        ]}
      >
        <Table
          usualFilters={OPEN}
          empty={{
            icon: GavelOutlined,
            title: "No open appeals",
            hint: "A player can appeal a denied application, a rejected scene or a correction, once.",
          }}
        >
          <Col label="About" render={({ title }) => title} to={({ link }) => link} />
          <Col label="Player" render={({ appellant_name }) => appellant_name} />
          <Col label="Ruled by" render={({ ruled_by_name }) => ruled_by_name} />
          <Col
            label="Appealed"
            source="created_at"
            render={({ created_at }) => <RelativeTime at={created_at} />}
          />
          <Col
            label="Status"
            source="status"
            phone="badge"
            render={(appeal) => <AppealChip appeal={appeal} />}
          />
        </Table>
      </ListFrame>
    </>
  );
}
