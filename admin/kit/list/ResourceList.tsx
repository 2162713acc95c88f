import SearchOff from "@mui/icons-material/SearchOff";
import { Box, Button, Card, TablePagination, Typography, useMediaQuery } from "@mui/material";
import { type ReactElement, type ReactNode, useEffect, useEffectEvent } from "react";
import { ListBase, type RaRecord, type SortPayload, useListContext } from "react-admin";
import type { Records } from "../../../server/api.ts";
import type { Query } from "../../client/request.ts";
import { EmptyState, type EmptyStateProps } from "../EmptyState.tsx";
import { LoadFailure, Loading } from "../Loading.tsx";
import type { RowsProps } from "./columns.ts";
import { ExportButton } from "./ExportButton.tsx";
import { type ListFilter, ListFilters, SearchBox } from "./ListFilters.tsx";
import { RowCards } from "./RowCards.tsx";
import { RowTable } from "./RowTable.tsx";

interface Props<Row> extends Omit<RowsProps<Row>, "rows" | "selectable"> {
  sort: SortPayload;
  /** Always applied, such as `{ game }`. */
  filter?: Query;
  /** Where the viewer's own filters begin. */
  defaultFilters?: Query;
  filters?: ListFilter[];
  /** The search box's label. It filters by `q`. */
  search?: string;
  perPage?: number;
  empty: EmptyStateProps;
  /** Adds checkboxes, and is drawn while rows are ticked. */
  bulkActions?: (rows: Row[], clear: () => void) => ReactNode;
  /** For a list inside another screen: it has no card of its own, and leaves the address alone. */
  embedded?: boolean;
  /** Keeps its search and filters apart from those of another list of the same resource. */
  storeKey?: string;
  exportable?: boolean;
  /** Cards at every width, for a narrow column. */
  cards?: boolean;
  /** Drawn beside the list, and may call react-admin's `useListContext`. */
  aside?: ReactNode;
}

const BAR = { display: "flex", flexWrap: "wrap", alignItems: "center", gap: 1.5 };

function NoRows<Row>({ empty, defaultFilters = {} }: Props<Row>): ReactElement {
  const { filterValues, setFilters } = useListContext();
  const narrowed = Object.entries(filterValues).some(
    ([source, value]) => String(value) !== String(defaultFilters[source]),
  );
  if (!narrowed) return <EmptyState {...empty} />;
  return (
    <EmptyState
      icon={SearchOff}
      title="Nothing matches"
      hint="No rows fit the search and filters above."
      action={<Button onClick={() => setFilters({})}>Clear the filters</Button>}
    />
  );
}

function Rows<Row extends RaRecord>(props: Props<Row>): ReactElement {
  const list = useListContext<Row>();
  const phone = useMediaQuery((theme) => theme.breakpoints.down("sm"));
  const clear = (): void => list.onUnselectItems();
  const clearOnLeaving = useEffectEvent(clear);
  useEffect(() => () => clearOnLeaving(), []);

  if (list.error) return <LoadFailure error={list.error} retry={list.refetch} />;
  if (!list.data) return <Loading />;
  if (list.data.length === 0) return <NoRows {...props} />;

  // Only rows in sight are acted on, whatever was ticked on another page or under another filter.
  const selected = list.data.filter(({ id }) => list.selectedIds.includes(id));
  const Layout = phone || props.cards ? RowCards : RowTable;
  return (
    <>
      {props.bulkActions && selected.length > 0 && (
        <Box sx={{ ...BAR, px: 2, py: 1, bgcolor: "action.selected" }}>
          <Typography variant="subtitle2">{selected.length} selected</Typography>
          {props.bulkActions(selected, clear)}
        </Box>
      )}
      <Layout {...props} rows={list.data} selectable={Boolean(props.bulkActions)} />
      {(list.total ?? 0) > list.perPage && (
        <TablePagination
          component="div"
          className="no-print"
          count={list.total ?? 0}
          page={list.page - 1}
          rowsPerPage={list.perPage}
          rowsPerPageOptions={[]}
          onPageChange={(_event, page) => list.setPage(page + 1)}
          sx={{ borderTop: 1, borderBottom: 0, borderColor: "divider" }}
        />
      )}
    </>
  );
}

/** A resource's rows: a table when wide and cards on a phone, with search, filters and export. */
export function ResourceList<Name extends keyof Records>(
  props: { resource: Name } & Props<Records[Name]>,
): ReactElement {
  const { search, filters = [], embedded = false, exportable = !embedded } = props;
  const Frame = embedded ? "div" : Card;
  return (
    <ListBase
      resource={props.resource}
      sort={props.sort}
      filter={props.filter}
      filterDefaultValues={props.defaultFilters}
      perPage={props.perPage ?? 25}
      disableSyncWithLocation={embedded}
      storeKey={embedded ? false : props.storeKey}
      // The failure is shown in place of the rows, and needs no notification as well.
      queryOptions={{ onError: () => undefined }}
    >
      <Box
        className="no-print"
        sx={{ ...BAR, px: embedded ? 2 : 0, mb: 2, "&:empty": { display: "none" } }}
      >
        {search && <SearchBox label={search} />}
        <ListFilters filters={filters} />
        {exportable && <ExportButton resource={props.resource} />}
      </Box>
      <Box sx={{ display: "flex", alignItems: "flex-start", gap: 2 }}>
        <Box sx={{ flex: 1, minWidth: 0 }}>
          <Frame>
            <Rows {...props} />
          </Frame>
        </Box>
        {props.aside}
      </Box>
    </ListBase>
  );
}
