import FilterAltOutlined from "@mui/icons-material/FilterAltOutlined";
import { Autocomplete, Box, Button, MenuItem, TextField } from "@mui/material";
import { type FormEvent, type ReactElement, useState } from "react";
import { useListContext } from "react-admin";
import type { Game } from "../../server/engine/index.ts";
import { Modal } from "../kit/index.ts";
import type { ShownColumn } from "./columns.ts";
import { comparisonsOf, joined } from "./conditions.ts";

interface Props {
  game: Game;
  columns: ShownColumn[];
  /** Is told which column has been asked about. */
  onAdded: (column: ShownColumn) => void;
}

function ConditionDialog({
  game,
  columns,
  onAdded,
  onClose,
}: Props & { onClose: () => void }): ReactElement {
  const { filterValues, setFilters } = useListContext();
  const [column, setColumn] = useState<ShownColumn | null>(null);
  const [position, setPosition] = useState(0);
  const [value, setValue] = useState("");
  const comparisons = column ? comparisonsOf(game, column) : [];
  const comparison = comparisons[position];
  const takes = comparison?.takes;

  function choose(chosen: ShownColumn | null, place: number): void {
    setColumn(chosen);
    setPosition(place);
    setValue("");
  }
  function add(event: FormEvent): void {
    event.preventDefault();
    if (!column || !comparison) return;
    setFilters({ ...filterValues, where: joined(filterValues.where, comparison.formula(value)) });
    onAdded(column);
    onClose();
  }
  return (
    <Modal
      title="Add a condition"
      description="Only characters that meet every condition stay in the list."
      onClose={onClose}
    >
      <Box component="form" onSubmit={add} sx={{ display: "grid", gap: 2, pt: 1 }}>
        <Autocomplete
          autoHighlight
          options={columns
            .filter(({ isOpen }) => isOpen)
            .toSorted((one, other) => one.topic.localeCompare(other.topic))}
          value={column}
          groupBy={({ topic }) => topic}
          getOptionKey={({ source }) => source}
          onChange={(_, chosen) => choose(chosen, 0)}
          renderInput={(params) => <TextField {...params} required autoFocus label="Column" />}
        />
        {comparison && (
          <TextField
            select
            label="Comparison"
            value={position}
            onChange={({ target }) => choose(column, Number(target.value))}
          >
            {comparisons.map(({ label }, index) => (
              <MenuItem key={label} value={index}>
                {label}
              </MenuItem>
            ))}
          </TextField>
        )}
        {takes && (
          <TextField
            required
            label="Value"
            select={Array.isArray(takes)}
            type={takes === "number" ? "number" : "text"}
            value={value}
            onChange={({ target }) => setValue(target.value)}
          >
            {Array.isArray(takes) &&
              takes.map(({ id, label }) => (
                <MenuItem key={id} value={id}>
                  {label}
                </MenuItem>
              ))}
          </TextField>
        )}
        <Box sx={{ display: "flex", justifyContent: "end", gap: 1 }}>
          <Button color="inherit" onClick={onClose}>
            Cancel
          </Button>
          <Button type="submit" variant="contained">
            Add
          </Button>
        </Box>
      </Box>
    </Modal>
  );
}

export function ConditionButton(props: Props): ReactElement {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button startIcon={<FilterAltOutlined />} onClick={() => setOpen(true)}>
        Add a condition
      </Button>
      {isOpen && <ConditionDialog {...props} onClose={() => setOpen(false)} />}
    </>
  );
}
