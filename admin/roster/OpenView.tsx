import { type ReactElement, useEffect, useEffectEvent } from "react";
import { useNavigate, useSearchParams } from "react-router-dom";
import { Loading, useGame } from "../kit/index.ts";
import { useColumnChoice, useColumns } from "./columns.ts";

/** A view's link. It chooses the columns, and leaves the filters and the order to the roster. */
export default function OpenView(): ReactElement {
  const [search] = useSearchParams();
  const game = useGame(search.get("game") ?? undefined);
  const { show } = useColumnChoice(game, useColumns(game));
  const navigate = useNavigate();
  const open = useEffectEvent(() => {
    const rest = new URLSearchParams(search);
    rest.delete("columns");
    show(search.get("columns")?.split(",") ?? []);
    navigate(`/characters?${rest}`, { replace: true });
  });
  useEffect(() => open(), []);
  return <Loading />;
}
