import { keepPreviousData } from "@tanstack/react-query";
import { type ReactElement, useEffect, useEffectEvent } from "react";
import { useSearchParams } from "react-router-dom";
import { gameIdOf } from "../../../server/engine/groups.ts";
import type { Game } from "../../../server/engine/index.ts";
import type { CharacterRecord } from "../../../server/features/characters/api.ts";
import { Loaded, useApi, useGame } from "../../kit/index.ts";
import { useGameChoice } from "../../kit/use-rules.ts";
import { makesCharacter } from "../kinds.ts";
import { RESPEC, respecOffers } from "../respec/respec.ts";
import { ApplyForm } from "./ApplyForm.tsx";
import { KindPicker } from "./KindPicker.tsx";
import { rulesOf } from "./rules-of.ts";

function Steps({ game, characters }: { game: Game; characters: CharacterRecord[] }): ReactElement {
  const [parameters] = useSearchParams();
  const named = characters.find(({ id }) => id === parameters.get("character_id"));
  const character = named ?? characters.find(({ is_group }) => !is_group);
  const kindOfSheet = useGame(parameters.get("game") ?? game.id);
  const ownGame = useGame(character?.game ?? game.id);
  const query = useApi(
    "/application_kinds",
    { game: ownGame.id, character_id: character?.id, with_groups: true },
    { placeholderData: keepPreviousData },
  );
  return (
    <Loaded query={query}>
      {(declared) => {
        const offers = [...declared, ...(character ? respecOffers(ownGame) : [])];
        const offer = offers.find(
          ({ game: offeredIn, kind, source }) =>
            offeredIn === kindOfSheet.id &&
            kind === parameters.get("kind") &&
            source === (parameters.get("source") ?? source),
        );
        const rules = offer && rulesOf(kindOfSheet, offer, named);
        if (!offer || !(rules || (offer.source === RESPEC && named))) {
          return <KindPicker {...{ game, characters, character, offers }} />;
        }
        return (
          <ApplyForm
            game={kindOfSheet}
            rules={rules}
            offer={offer}
            character={makesCharacter(offer) && !kindOfSheet.group ? undefined : character}
          />
        );
      }}
    </Loaded>
  );
}

/** The address holds each choice, so that a link or a reload returns to the same form. */
export default function ApplyPage(): ReactElement {
  const [parameters] = useSearchParams();
  const asked = parameters.get("game");
  const game = useGame(asked === null ? undefined : gameIdOf(asked));
  const showInAppBar = useEffectEvent(useGameChoice().choose);
  useEffect(() => showInAppBar(game.id), [game.id]);
  const filter = { in_game: game.id, played: true, status: "active" };
  const characters = useApi("/characters", {
    filter,
    sort: ["name", "ASC"],
    range: [0, 999],
  });
  return <Loaded query={characters}>{(own) => <Steps game={game} characters={own} />}</Loaded>;
}
