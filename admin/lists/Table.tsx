import SearchOff from "@mui/icons-material/SearchOff";
import { Button } from "@mui/material";
import type { ReactElement, ReactNode } from "react";
import {
  BulkActionsToolbar,
  DataTable,
  DataTableBody,
  Pagination,
  SelectAllButton,
  useListContext,
} from "react-admin";
import { EmptyState, type EmptyStateProps } from "../kit/EmptyState.tsx";
import { LoadFailure, Loading } from "../kit/Loading.tsx";
import { Row } from "./Row.tsx";
import { tableStyle } from "./style.ts";

interface Props {
  empty: EmptyStateProps;
  /** The filters with which the list began, and under which it counts as empty. */
  usualFilters?: object;
  /** Adds checkboxes, and is drawn while rows are ticked. */
  bulkActions?: ReactNode;
  /** Lets every row that matches be ticked, past this page. */
  selectsAll?: boolean;
  storeKey?: string;
  hiddenColumns?: string[];
  children: ReactNode;
}

/** The most that one action takes. */
const MOST_SELECTED = 1000;
const PAGE_SIZES = [25, 50, 100];

function Body(props: { children?: ReactNode }): ReactElement {
  return <DataTableBody {...props} row={Row} />;
}

/** react-admin's table and pages. On a phone, each row is a card. */
export function Table(props: Props): ReactElement {
  const { empty, usualFilters = {}, bulkActions, selectsAll, ...table } = props;
  const {
    data,
    error,
    refetch,
    filterValues,
    setFilters,
    selectedIds,
    total = 0,
  } = useListContext();
  const isNarrowed = JSON.stringify(filterValues) !== JSON.stringify(usualFilters);
  const clear = <Button onClick={() => setFilters(usualFilters, {})}>Clear the filters</Button>;
  if (error) return <LoadFailure error={error} retry={refetch} />;
  if (!data) return <Loading />;
  if (data.length === 0) {
    const hint = "No rows fit the search and filters above.";
    const unmatched = { icon: SearchOff, title: "Nothing matches", hint, action: clear };
    return <EmptyState {...(isNarrowed ? unmatched : empty)} />;
  }
  const toolbar = Boolean(bulkActions) && selectedIds.length > 0 && (
    <BulkActionsToolbar
      selectAllButton={selectsAll ? <SelectAllButton limit={MOST_SELECTED} /> : false}
    >
      {bulkActions}
    </BulkActionsToolbar>
  );
  return (
    <>
      <DataTable
        {...table}
        size="medium"
        body={Body}
        bulkActionButtons={Boolean(bulkActions)}
        bulkActionsToolbar={toolbar}
        sx={tableStyle}
      />
      {total > Math.min(...PAGE_SIZES) && (
        <Pagination className="no-print" rowsPerPageOptions={PAGE_SIZES} />
      )}
    </>
  );
}
