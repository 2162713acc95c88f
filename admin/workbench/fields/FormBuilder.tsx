import Add from "@mui/icons-material/Add";
import { Box, Button, List, ListItem, ListItemButton, ListItemText } from "@mui/material";
import { type ReactElement, useMemo, useState } from "react";
import { useNotify } from "react-admin";
import {
  applicationFields,
  CHARACTER_KIND,
  type Game,
  labelOf,
} from "../../../server/engine/index.ts";
import type { FieldList } from "../../../server/features/workbench/api.ts";
import { EmptyState, Loaded, SectionCard, useApi } from "../../kit/index.ts";
import { creationRules, RuleForm } from "../../rule-form/index.ts";
import { useEdit, useEditing } from "../editor/editing.tsx";
import { EntryMenu, useComplaint } from "../editor/entry-menu.tsx";
import { type Remark, remarkText } from "../editor/remarks.ts";
import { FieldDialog } from "./FieldDialog.tsx";
import { kindOf } from "./kinds.ts";

interface Props {
  path: string;
  remarks: Remark[];
  /** As the draft last compiled. */
  game: Game | null;
}

const COLUMNS = { xs: "minmax(0, 1fr)", md: "minmax(0, 2fr) minmax(0, 3fr)" };

function Preview({ game }: { game: Game }): ReactElement {
  const rules = useMemo(() => creationRules(game, applicationFields(game, CHARACTER_KIND)), [game]);
  const notify = useNotify();
  return (
    <RuleForm
      key={JSON.stringify(rules.fields)}
      rules={rules}
      submitLabel="Try it"
      onSubmit={async () => notify("These answers pass. Nothing was sent.", { type: "success" })}
    />
  );
}

function Fields({ path, remarks, list }: Omit<Props, "game"> & { list: FieldList }): ReactElement {
  const [edited, setEdited] = useState<{ id?: string } | null>(null);
  const setField = useEdit("set_field");
  const complain = useComplaint();
  const add = (
    <Button startIcon={<Add />} onClick={() => setEdited({})}>
      Add a field
    </Button>
  );
  return (
    <SectionCard flush title="Fields of the sheet" actions={add}>
      <List dense>
        {list.fields.map(({ id, field }) => {
          const label = labelOf(field, id);
          const turned = {
            ...field,
            type: String(field.type),
            label,
            retired: !field.retired || undefined,
          };
          const retire = (): void =>
            void setField({ path, id, field: turned, previous: field }).catch(complain);
          const problems = remarks.filter((remark) => remark.path?.[1] === id).map(remarkText);
          const facts = [field.retired && "Retired", kindOf(field).label, field.section];
          const items = { [field.retired ? "Offer it again" : "Retire"]: retire };
          return (
            <ListItem
              key={id}
              disablePadding
              secondaryAction={<EntryMenu entry={{ path, id }} label={label} items={items} />}
            >
              <ListItemButton onClick={() => setEdited({ id })}>
                <ListItemText
                  primary={label}
                  secondary={problems.join(" ") || facts.filter(Boolean).join(" · ")}
                  slotProps={{
                    secondary: { sx: { color: problems.length > 0 ? "error.main" : undefined } },
                  }}
                />
              </ListItemButton>
            </ListItem>
          );
        })}
      </List>
      {edited && (
        <FieldDialog path={path} list={list} id={edited.id} onClose={() => setEdited(null)} />
      )}
    </SectionCard>
  );
}

export function FormBuilder({ path, remarks, game }: Props): ReactElement {
  const fields = useApi("/rule_drafts/{id}/fields", { id: useEditing().draft.id, path });
  return (
    <Box sx={{ display: "grid", gap: 2, alignItems: "start", gridTemplateColumns: COLUMNS }}>
      <Loaded query={fields}>
        {(list) => <Fields path={path} remarks={remarks} list={list} />}
      </Loaded>
      <SectionCard
        title="The application form"
        subtitle="As a player will see it. Nothing typed here is kept."
      >
        {game ? (
          <Preview game={game} />
        ) : (
          <EmptyState
            title="Nothing to draw yet"
            hint="It appears here once the draft has no problems."
          />
        )}
      </SectionCard>
    </Box>
  );
}
