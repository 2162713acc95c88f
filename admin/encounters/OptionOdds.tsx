import { useQuery } from "@tanstack/react-query";
import type { ReactElement } from "react";
import type { Option } from "../../server/engine/encounters/index.ts";
import { listed, member, type Values } from "../../server/engine/index.ts";
import type { Encounter } from "../../server/features/encounters/api.ts";
import { post } from "../kit/index.ts";
import { useFormValues } from "../schema-form/index.ts";
import { clean } from "../schema-form/values.ts";
import { Chances } from "../sheet/Chances.tsx";

interface Props {
  encounter: Encounter;
  actorId: string;
  option: Option;
}

/** The odds of the action as its form now stands. The server withholds any that rest on a secret. */
export function OptionOdds({ encounter, actorId, option }: Props): ReactElement {
  const values = useFormValues<Values>();
  const { properties = {}, required = [] } = option.form;
  // What is said with a move changes no odds, and would ask again at every letter.
  const given = Object.entries(clean(option.form, values)).filter(
    ([name]) => properties[name]?.["x-widget"] !== "paragraph" || required.includes(name),
  );
  const body = { ...Object.fromEntries(given), actor_id: actorId, action: option.action };
  const { data = [] } = useQuery({
    queryKey: ["odds", encounter.id, encounter.version, body],
    queryFn: () => post("/encounters/{id}/odds", { ...body, id: encounter.id }),
    enabled: required.every((name) => listed(member(body, name)).length > 0),
    retry: false,
  });
  return <Chances chances={data} />;
}
