import { bold } from "../../../../discord-text.ts";
import type { Context } from "../../../../runtime/index.ts";
import type { Scene, SceneParticipant } from "../../../scenes/api.ts";
import { read } from "../../console.ts";
import { consoleLink } from "../../message.ts";
import { forCharacters, offered, prose, type Task, type Topic } from "../topic.ts";

const LATEST_SCENES = 100;

function tasksOf(context: Context, scene: Scene): Task[] {
  function taskFor(name: string, needsIt: (participant: SceneParticipant) => boolean): Task[] {
    const characters = scene.participants
      .filter((each) => each.owner_id === context.viewer.id && needsIt(each))
      .map(({ character_id, name }) => ({ id: character_id, name }));
    return forCharacters(offered(context, "scenes", scene, name), characters);
  }
  return [
    ...taskFor("confirm", ({ status }) => status === "invited"),
    ...taskFor("claim", ({ claim }) => claim?.blocked === null),
  ];
}

function participantLine({ name, status, claim }: SceneParticipant): string {
  const paid = claim?.status === "paid" ? ", paid" : "";
  const refusal = claim?.status === "unclaimed" && claim.blocked ? `. ${prose(claim.blocked)}` : "";
  return `- ${bold(name)}: ${status}${paid}${refusal}`;
}

export const scenes: Topic<Scene> = {
  resource: "scenes",
  async find(context) {
    const latest = await read(context, "scenes", {
      filter: { user_id: context.viewer.id, status: ["pending", "approved"] },
      range: [0, LATEST_SCENES - 1],
    });
    return latest.flatMap((scene) => {
      const task = tasksOf(context, scene).find(({ blocked }) => !blocked);
      return task ? { id: scene.id, label: `${task.label}: ${scene.title}`, due: true } : [];
    });
  },
  describe: async (context, scene) => ({
    lines: [
      `${bold(scene.title)}, ${scene.status}`,
      `> ${prose(scene.summary)}`,
      ...scene.participants.map(participantLine),
    ],
    link: consoleLink(context, "Open the scene", `/scenes/${scene.id}/show`),
  }),
  tasksOf: async (context, scene) => tasksOf(context, scene),
};
