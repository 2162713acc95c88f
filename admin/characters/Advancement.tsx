import { Box, Button, Typography } from "@mui/material";
import { type ReactElement, useState } from "react";
import { Link } from "react-router-dom";
import { CHARACTER_KIND, type Declaration, type Offer } from "../../server/engine/index.ts";
import type { CharacterOffers } from "../../server/features/characters/api.ts";
import { ActionDialog } from "../actions/index.ts";
import { CountedOn } from "../applications/CountedOn.tsx";
import { respecOffers } from "../applications/respec/respec.ts";
import { Loaded, SectionCard, useApi } from "../kit/index.ts";
import { operationRules, ruleForm } from "../rule-form/index.ts";
import { applicationLink } from "../sheet/links.ts";
import { amountsInWords } from "../sheet/wording.ts";
import { OfferRow } from "./OfferRow.tsx";
import type { TabProps } from "./tab-props.ts";

const COLUMNS = { columns: "380px 2", columnGap: 2 };
const CARD = { mb: 2, breakInside: "avoid" };

function nameOf({ label, target_label }: Offer): string {
  return target_label ?? label;
}

function ApplyLink({
  character,
  offer,
}: Pick<TabProps, "character"> & { offer: Offer }): ReactElement | null {
  if (!character.played) return null;
  return (
    <Button
      component={Link}
      size="small"
      variant="outlined"
      aria-label={`Apply: ${nameOf(offer)}`}
      to={applicationLink(character, offer.id, offer.target)}
    >
      Apply
    </Button>
  );
}

function BuyDialog({
  game,
  character,
  offer,
  onClose,
}: TabProps & { offer: Offer; onClose: () => void }): ReactElement {
  const fixed = offer.target === null ? {} : { target: offer.target };
  const rules = operationRules(game, { kind: "purchases", id: offer.id, character, fixed });
  const asksMore = Object.keys(rules.fields).length > 0;
  return (
    <ActionDialog
      resource="characters"
      name="buy"
      record={character}
      subject={offer.summary ?? nameOf(offer)}
      description={game.purchases.find(({ id }) => id === offer.id)?.description ?? ""}
      notice={<CountedOn character={character} />}
      fixed={{ ...fixed, purchase: offer.id }}
      success="Bought."
      {...(asksMore && ruleForm(rules))}
      onClose={onClose}
    />
  );
}

function PurchaseCard(
  props: TabProps & { purchase: Declaration<"purchases">; offers: Offer[] },
): ReactElement {
  const { game, character, purchase, offers } = props;
  const [buying, setBuying] = useState<Offer>();
  const mayBuy = character.actions.some(({ name }) => name === "buy");
  const subtitle = [purchase.description, purchase.review && "Staff review this purchase."];
  return (
    <SectionCard
      title={purchase.label}
      subtitle={subtitle.filter(Boolean).join(" ")}
      flush
      sx={CARD}
    >
      {offers.map((offer) => (
        <OfferRow
          key={offer.target}
          label={offer.summary ?? nameOf(offer)}
          blocked={offer.blocked}
          price={amountsInWords(game, offer.cost ?? {})}
        >
          {purchase.review && <ApplyLink character={character} offer={offer} />}
          {!purchase.review && mayBuy && (
            <Button
              size="small"
              variant="outlined"
              aria-label={`Buy: ${nameOf(offer)}`}
              onClick={() => setBuying(offer)}
            >
              Buy
            </Button>
          )}
        </OfferRow>
      ))}
      {buying && (
        <BuyDialog
          game={game}
          character={character}
          offer={buying}
          onClose={() => setBuying(undefined)}
        />
      )}
    </SectionCard>
  );
}

function Offers({ offers, ...props }: TabProps & { offers: CharacterOffers }): ReactElement {
  const { game, character } = props;
  const applications = offers.applications.filter(({ id }) => id !== CHARACTER_KIND);
  const [respec] = character.played && character.status === "active" ? respecOffers(game) : [];
  return (
    <Box sx={COLUMNS}>
      {game.purchases.map((purchase) => {
        const own = offers.purchases.filter(({ id }) => id === purchase.id);
        return (
          own.length > 0 && (
            <PurchaseCard key={purchase.id} {...props} purchase={purchase} offers={own} />
          )
        );
      })}
      {applications.length > 0 && (
        <SectionCard title="By application" subtitle="Staff review each of these." flush sx={CARD}>
          {applications.map((offer) => (
            <OfferRow
              key={`${offer.id} ${offer.target}`}
              label={[offer.label, offer.target_label].filter(Boolean).join(": ")}
              detail={game.applications.find(({ id }) => id === offer.id)?.description}
              blocked={offer.blocked}
            >
              <ApplyLink character={character} offer={offer} />
            </OfferRow>
          ))}
        </SectionCard>
      )}
      {respec && (
        <SectionCard
          title={respec.label}
          subtitle={`${respec.description} Staff review it.`}
          sx={CARD}
          actions={
            <Button
              component={Link}
              size="small"
              variant="outlined"
              to={`${applicationLink(character, respec.kind, null)}&source=${respec.source}`}
            >
              Plan a respec
            </Button>
          }
        />
      )}
    </Box>
  );
}

/** Everything that a character could buy or apply for, with its price and why it is locked. */
export function Advancement(props: TabProps): ReactElement {
  const { game, character } = props;
  const held = amountsInWords(game, character.balances);
  return (
    <>
      {held && (
        <Typography sx={{ mb: 2 }}>
          {character.name} has <b>{held}</b>.
        </Typography>
      )}
      <CountedOn character={character} />
      <Loaded query={useApi("/characters/{id}/offers", { id: character.id })}>
        {(offers) => <Offers {...props} offers={offers} />}
      </Loaded>
    </>
  );
}
