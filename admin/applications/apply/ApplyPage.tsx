import { keepPreviousData } from "@tanstack/react-query";
import { type ReactElement, useEffect, useEffectEvent } from "react";
import { useSearchParams } from "react-router-dom";
import type { Game } from "../../../server/engine/index.ts";
import type { CharacterRecord } from "../../../server/features/characters/api.ts";
import { Loaded, useApi, useGame, useViewer } from "../../kit/index.ts";
import { useGameChoice } from "../../kit/use-rules.ts";
import { makesCharacter } from "../kinds.ts";
import { ApplyForm } from "./ApplyForm.tsx";
import { KindPicker } from "./KindPicker.tsx";
import { rulesOf } from "./rules-of.ts";

function Steps({ game, characters }: { game: Game; characters: CharacterRecord[] }): ReactElement {
  const [parameters] = useSearchParams();
  const named = characters.find(({ id }) => id === parameters.get("character_id"));
  const character = named ?? characters[0];
  const query = useApi(
    "/application_kinds",
    { game: game.id, character_id: character?.id },
    { placeholderData: keepPreviousData },
  );
  return (
    <Loaded query={query}>
      {(offers) => {
        const offer = offers.find(
          ({ kind, source }) =>
            kind === parameters.get("kind") && source === (parameters.get("source") ?? source),
        );
        const rules = offer && rulesOf(game, offer, named);
        if (!offer || !rules) return <KindPicker {...{ game, characters, character, offers }} />;
        return (
          <ApplyForm
            rules={rules}
            offer={offer}
            character={makesCharacter(offer) ? undefined : named}
          />
        );
      }}
    </Loaded>
  );
}

/** The address holds each choice, so that a link or a reload returns to the same form. */
export default function ApplyPage(): ReactElement {
  const [parameters] = useSearchParams();
  const game = useGame(parameters.get("game") ?? undefined);
  const showInAppBar = useEffectEvent(useGameChoice().choose);
  useEffect(() => showInAppBar(game.id), [game.id]);
  const filter = { game: game.id, owner_id: useViewer().id, status: "active" };
  const characters = useApi("/characters", {
    filter,
    sort: ["name", "ASC"],
    range: [0, 999],
  });
  return <Loaded query={characters}>{(own) => <Steps game={game} characters={own} />}</Loaded>;
}
