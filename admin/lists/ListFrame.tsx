import { Box, Card } from "@mui/material";
import { type ReactElement, type ReactNode, useEffect, useEffectEvent } from "react";
import {
  FilterButton,
  ListBase,
  type ListBaseProps,
  ListContextProvider,
  ListToolbar,
  useListContext,
} from "react-admin";
import { useHref, useLocation } from "react-router-dom";
import type { Records } from "../../server/api.ts";
import { ExportMenu } from "./ExportMenu.tsx";

type ListOptions = "sort" | "filter" | "filterDefaultValues" | "perPage" | "storeKey";

interface Props extends Pick<ListBaseProps, ListOptions> {
  resource: keyof Records;
  filters?: ReactElement[];
  /** Beside the filters. By default the export, unless it is embedded. */
  actions?: ReactNode;
  /** For a list inside another screen: it has no card of its own, and leaves the address alone. */
  embedded?: boolean;
  children: ReactNode;
}

// A failure is shown in place of the rows, and needs no notification as well.
const QUIET = { onError: (): void => undefined };

/** Keeps a list from acting on what the viewer has left behind. */
function Guard({ children }: { children: ReactNode }): ReactElement {
  const list = useListContext();
  const here = useHref(useLocation().pathname);
  const unselect = useEffectEvent(() => list.onUnselectItems());
  const view = JSON.stringify([list.filter, list.filterValues, list.sort, list.page]);
  // biome-ignore lint/correctness/useExhaustiveDependencies: a tick belongs to the rows it was made among.
  useEffect(() => () => unselect(), [view]);
  // A search is applied after a pause. By then the next screen may be loading, over this one.
  const setFilters: typeof list.setFilters = (...filters) => {
    if (window.location.hash.split("?")[0] === here.slice(here.indexOf("#")))
      list.setFilters(...filters);
  };
  return <ListContextProvider value={{ ...list, setFilters }}>{children}</ListContextProvider>;
}

/** react-admin's list, with its filters above the rows. */
export function ListFrame(props: Props): ReactElement {
  const { filters = [], actions, embedded = false, children, ...options } = props;
  const own = actions ?? (embedded ? false : <ExportMenu resource={options.resource} />);
  const folds = filters.some((filter) => !(filter.props as { alwaysOn?: boolean }).alwaysOn);
  const buttons = (
    <Box sx={{ display: "flex", flexWrap: "wrap", alignItems: "center", columnGap: 0.5 }}>
      {folds && <FilterButton disableSaveQuery size="medium" />}
      {own}
    </Box>
  );
  return (
    <ListBase
      disableAuthentication
      perPage={25}
      queryOptions={QUIET}
      {...options}
      {...(embedded && { disableSyncWithLocation: true, storeKey: false })}
    >
      <Guard>
        {(filters.length > 0 || own) && (
          <Box className="no-print" sx={{ px: embedded ? 2 : 0, mb: 1.5 }}>
            <ListToolbar filters={filters} actions={buttons} />
          </Box>
        )}
        {embedded ? children : <Card>{children}</Card>}
      </Guard>
    </ListBase>
  );
}
