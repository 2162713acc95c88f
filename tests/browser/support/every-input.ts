import type { FormSchema } from "../../../server/engine/rules/json-schema.ts";

function mapOf(names: string[], value: FormSchema): Record<string, FormSchema> {
  return Object.fromEntries(names.map((title) => [title.toLowerCase(), { ...value, title }]));
}

/** A schema that uses every input that the console can draw. */
export const EVERY_INPUT: FormSchema = {
  type: "object",
  required: ["name", "stats"],
  properties: {
    name: { type: "string", title: "Name", maxLength: 20 },
    home: { type: "string", title: "Home", enum: ["n", "s"], "x-labels": ["North", "South"] },
    age: { type: "integer", title: "Age", minimum: 18 },
    story: {
      type: "string",
      title: "Story",
      "x-widget": "paragraph",
      "x-visibility": "owner_and_staff",
    },
    stats: {
      type: "object",
      title: "Stats",
      description: "Spend ten points.",
      properties: mapOf(["Might", "Speed", "Wit", "Nerve", "Luck"], {
        type: "integer",
        default: 1,
      }),
    },
    arts: {
      type: "object",
      title: "Arts",
      properties: mapOf(["Song", "Dance", "Verse"], {
        type: "integer",
        maximum: 5,
        "x-widget": "dots",
      }),
    },
    gear: {
      type: "array",
      title: "Gear",
      items: { type: "string", enum: ["rope", "lamp"], "x-labels": ["Long rope", "Oil lamp"] },
    },
    friends: {
      type: "array",
      title: "Friends",
      items: {
        type: "object",
        required: ["who"],
        properties: { who: { type: "string", title: "Who" } },
      },
    },
    mottos: { type: "array", title: "Mottos", items: { type: "string" } },
    mentor_id: { type: "string", title: "Mentor", "x-resource": "users" },
    born_at: { type: "string", title: "Born", "x-widget": "datetime" },
    sworn: { type: "boolean", title: "Sworn" },
  },
};
