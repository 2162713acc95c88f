import Close from "@mui/icons-material/Close";
import {
  Autocomplete,
  Box,
  IconButton,
  List,
  ListItem,
  ListItemText,
  TextField,
} from "@mui/material";
import { type ReactElement, useState } from "react";
import type { Game, Offer, Values } from "../../../server/engine/index.ts";
import type { RespecQuote } from "../../../server/features/applications/api.ts";
import type { CharacterRecord } from "../../../server/features/characters/api.ts";
import { Modal, SectionCard } from "../../kit/index.ts";
import { type FormRules, operationRules, RuleForm } from "../../rule-form/index.ts";
import { amountsInWords } from "../../sheet/wording.ts";
import { describeWanted } from "./respec.ts";

type Wanted = Record<string, Values>;

interface Props {
  game: Game;
  character: CharacterRecord;
  buy: Wanted[];
  /** Absent while the choices so far are being priced. */
  quote: RespecQuote | undefined;
  onChange: (buy: Wanted[]) => void;
}

function nameOf({ summary, target_label, label }: Offer): string {
  return summary ?? target_label ?? label;
}

function targetOf({ target }: Offer): Values {
  return target === null ? {} : { target };
}

/** What is bought, in order. Each is offered and priced on the sheet as those before it leave it. */
export function BuyInstead({ game, character, buy, quote, onChange }: Props): ReactElement {
  const [asking, setAsking] = useState<{ offer: Offer; rules: FormRules }>();
  const [search, setSearch] = useState("");

  function add(offer: Offer, input: Values = {}): void {
    onChange([...buy, { [offer.id]: { ...input, ...targetOf(offer) } }]);
    setAsking(undefined);
  }
  function choose(offer: Offer | null): void {
    if (!offer || !quote) return;
    const rules = operationRules(game, {
      kind: "purchases",
      id: offer.id,
      character: { ...character, sheet: quote.sheet, balances: quote.after },
      fixed: targetOf(offer),
    });
    if (Object.keys(rules.fields).length === 0) add(offer);
    else setAsking({ offer, rules });
  }

  return (
    <SectionCard title="Buy instead" subtitle="At the price of the day on which it is approved.">
      <List dense disablePadding sx={{ "&:not(:empty)": { mb: 2 } }}>
        {[...buy.entries()].map(([position, wanted]) => {
          const name = describeWanted(game, wanted, character.sheet);
          const removal = (
            <IconButton
              aria-label={`Remove: ${name}`}
              onClick={() => onChange(buy.toSpliced(position, 1))}
            >
              <Close fontSize="small" />
            </IconButton>
          );
          return (
            <ListItem key={position} disableGutters secondaryAction={removal}>
              <ListItemText primary={name} />
            </ListItem>
          );
        })}
      </List>
      <Autocomplete
        value={null}
        inputValue={search}
        onInputChange={(_event, text, reason) => setSearch(reason === "input" ? text : "")}
        options={quote && !quote.refusal ? quote.offers : []}
        loading={!quote}
        noOptionsText={quote?.refusal ?? "Nothing of that name"}
        groupBy={({ label }) => label}
        getOptionLabel={nameOf}
        getOptionKey={({ id, target }) => `${id} ${target}`}
        getOptionDisabled={({ blocked }) => blocked !== null}
        onChange={(_event, offer) => choose(offer)}
        renderOption={({ key, ...option }, offer) => (
          <li key={key} {...option}>
            <ListItemText primary={nameOf(offer)} secondary={offer.blocked} />
            <Box sx={{ ml: 2, whiteSpace: "nowrap" }}>{amountsInWords(game, offer.cost ?? {})}</Box>
          </li>
        )}
        renderInput={(input) => <TextField {...input} label="Add a purchase" />}
      />
      {asking && (
        <Modal title={`Buy: ${nameOf(asking.offer)}`} onClose={() => setAsking(undefined)}>
          <RuleForm
            rules={asking.rules}
            submitLabel="Add"
            onSubmit={async (input) => add(asking.offer, input)}
          />
        </Modal>
      )}
    </SectionCard>
  );
}
