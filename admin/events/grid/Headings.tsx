import type { ReactElement } from "react";

interface Props {
  columns: { id: string; label: string; kind: string }[];
}

export function Headings({ columns }: Props): ReactElement {
  return (
    <thead>
      <tr>
        <th className="who">Character</th>
        {columns.map(({ id, label, kind }) => (
          <th key={id} className={kind}>
            {label}
          </th>
        ))}
        <th className="state">Status</th>
      </tr>
    </thead>
  );
}
