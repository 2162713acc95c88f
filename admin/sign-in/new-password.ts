import type { FormSchema } from "../../server/engine/rules/json-schema.ts";

export const NEW_PASSWORD: FormSchema = {
  type: "string",
  title: "Password",
  description: "At least 10 characters. A few unrelated words make a good one.",
  "x-widget": "password",
};
