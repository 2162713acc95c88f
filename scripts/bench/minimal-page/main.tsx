// The least that react-admin does to show a record: one request, and one field of its answer.
import simpleRestProvider from "ra-data-simple-rest";
import { Admin, Resource, Show, TextField } from "react-admin";
import { createRoot } from "react-dom/client";

const show = (
  <Show>
    <TextField source="name" />
  </Show>
);

createRoot(document.getElementById("root") as HTMLElement).render(
  <Admin disableTelemetry dataProvider={simpleRestProvider("/api")}>
    <Resource name="characters" show={show} />
  </Admin>,
);
