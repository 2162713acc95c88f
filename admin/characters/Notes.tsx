import ShieldOutlined from "@mui/icons-material/ShieldOutlined";
import type { ReactElement } from "react";
import { ActionButton } from "../actions/index.ts";
import { EmptyState, SectionCard } from "../kit/index.ts";
import { StaffNoteList } from "../sheet/index.ts";
import type { TabProps } from "./tab-props.ts";

export function Notes({ character }: TabProps): ReactElement {
  const { notes } = character;
  return (
    <SectionCard
      title="Staff notes"
      subtitle="Only staff read these, and only in the staff view."
      actions={<ActionButton resource="characters" name="add_note" record={character} />}
    >
      {!notes && (
        <EmptyState
          icon={ShieldOutlined}
          title="The staff view is off"
          hint="Switch it on in the top bar to read the notes."
        />
      )}
      {notes?.length === 0 && (
        <EmptyState
          title="No notes yet"
          hint="Add one to tell other staff what they should know."
        />
      )}
      <StaffNoteList resource="characters" record={character} />
    </SectionCard>
  );
}
