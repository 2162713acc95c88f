import type { ReactElement } from "react";
import type { Game } from "../../../server/engine/index.ts";
import type { Application, RespecData } from "../../../server/features/applications/api.ts";
import { Facts, useApi } from "../../kit/index.ts";
import { useCharacter } from "../kinds.ts";
import { describeWanted } from "./respec.ts";
import { Statement } from "./Statement.tsx";

interface Props {
  game: Game;
  application: Application;
  data: RespecData;
}

function Choices({ game, application, data: { give_back, buy = [] } }: Props): ReactElement {
  const sheet = useCharacter(application.character_id).data?.sheet;
  const { data: purchases = [] } = useApi("/character_changes", {
    filter: { id: give_back },
    range: [0, give_back.length],
  });
  return (
    <Facts
      facts={{
        "Give back": purchases.map(({ summary }) => summary).join("; "),
        "Buy instead":
          buy.map((wanted) => describeWanted(game, wanted, sheet)).join("; ") || "Nothing",
      }}
    />
  );
}

/** One revision of a respec. The one that awaits a decision has today's prices. */
export function RespecAnswers(props: Props): ReactElement {
  const { game, application, data } = props;
  const statement = data === application.data && application.review?.respec;
  return (
    <>
      {statement ? <Statement game={game} statement={statement} /> : <Choices {...props} />}
      {data.context && <Facts facts={{ "Notes for the reviewer": data.context }} />}
    </>
  );
}
