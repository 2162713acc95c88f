import MoreHoriz from "@mui/icons-material/MoreHoriz";
import { Box, IconButton, ListItemText, Menu, MenuItem } from "@mui/material";
import { type ReactElement, useState } from "react";
import type { ActionOffer } from "../../server/runtime/api.ts";
import type { ActionName, ActionResource } from "../client/calls.ts";
import { TONE_STYLES } from "./ActionButton.tsx";
import { ActionDialog, type ActionOptions } from "./ActionDialog.tsx";
import { useActionDescriptions } from "./descriptions.ts";
import { GuardedButton } from "./GuardedButton.tsx";
import type { ActionRecord } from "./use-action.ts";

export type OptionsByAction<Resource extends ActionResource> = {
  [Name in ActionName<Resource>]?: ActionOptions<Resource, Name>;
};

interface Props<Resource extends ActionResource> {
  resource: Resource;
  record: ActionRecord;
  /** These actions alone, in this order. */
  only?: ActionName<Resource>[];
  omit?: ActionName<Resource>[];
  /** How many are buttons. The rest are in a menu. */
  inline?: number;
  /** The record's name, where the screen shows many: it goes in the menu's and dialogs' titles. */
  subject?: string;
  size?: "small" | "medium";
  options?: OptionsByAction<Resource>;
  onDone?: () => void;
}

type Offer<Name> = Omit<ActionOffer, "name"> & { name: Name };

interface MenuProps<Name> {
  label: string;
  offers: Offer<Name>[];
  onChoose: (name: Name) => void;
}

function OfferMenu<Name extends string>({
  label,
  offers,
  onChoose,
}: MenuProps<Name>): ReactElement {
  const [anchor, setAnchor] = useState<HTMLElement | null>(null);
  function choose({ name, blocked }: Offer<Name>): void {
    if (blocked) return;
    setAnchor(null);
    onChoose(name);
  }
  return (
    <>
      <IconButton
        size="small"
        aria-label={label}
        aria-haspopup="menu"
        onClick={(event) => setAnchor(event.currentTarget)}
      >
        <MoreHoriz />
      </IconButton>
      <Menu anchorEl={anchor} open={anchor !== null} onClose={() => setAnchor(null)}>
        {offers.map((offer) => (
          <MenuItem
            key={offer.name}
            aria-disabled={offer.blocked !== null}
            onClick={() => choose(offer)}
            sx={{
              maxWidth: 340,
              whiteSpace: "normal",
              ...(offer.blocked && { color: "text.secondary", cursor: "default" }),
            }}
          >
            <ListItemText primary={offer.label} secondary={offer.blocked} />
          </MenuItem>
        ))}
      </Menu>
    </>
  );
}

/** Everything that a record offers this viewer. */
export function ActionButtons<Resource extends ActionResource>(
  props: Props<Resource>,
): ReactElement {
  type Name = ActionName<Resource>;
  const { resource, record, only, omit = [], inline = 3, options } = props;
  const descriptions = useActionDescriptions(resource);
  const [open, setOpen] = useState<Name | null>(null);

  const offered = record.actions as Offer<Name>[];
  const offers = (only ?? offered.map(({ name }) => name))
    .filter((name) => !omit.includes(name))
    .flatMap((name) => offered.find((offer) => offer.name === name) ?? [])
    .map((offer) => ({ ...offer, label: options?.[offer.name]?.label ?? offer.label }));
  const toneOf = (name: string): keyof typeof TONE_STYLES =>
    descriptions.find((action) => action.name === name)?.tone ?? "normal";

  return (
    <Box
      className="no-print"
      sx={{ display: "inline-flex", flexWrap: "wrap", alignItems: "center", gap: 1 }}
    >
      {offers.slice(0, inline).map(({ name, label, blocked }) => (
        <GuardedButton
          key={name}
          {...TONE_STYLES[toneOf(name)]}
          size={props.size}
          blocked={blocked}
          onClick={() => setOpen(name)}
        >
          {label}
        </GuardedButton>
      ))}
      {offers.length > inline && (
        <OfferMenu
          label={props.subject ? `Actions for ${props.subject}` : "More actions"}
          offers={offers.slice(inline)}
          onChoose={setOpen}
        />
      )}
      {open && (
        <ActionDialog
          resource={resource}
          name={open}
          subject={props.subject}
          record={record}
          onDone={props.onDone}
          {...options?.[open]}
          onClose={() => setOpen(null)}
        />
      )}
    </Box>
  );
}
