// The limits in Discord's API documentation, as the fake enforces them.
import {
  AllowedMentionsTypes,
  InteractionResponseType as Answered,
  type APIComponentInMessageActionRow,
  type APIInteractionResponse,
  type APIInteractionResponseCallbackData,
  type APIMessageTopLevelComponent,
  type APIModalInteractionResponseCallbackData,
  type APIStringSelectComponent,
  InteractionType as Asked,
  ComponentType,
  MessageFlags,
  type RESTPostAPIChatInputApplicationCommandsJSONBody,
} from "discord-api-types/v10";

export type Message = APIInteractionResponseCallbackData;
export type Command = RESTPostAPIChatInputApplicationCommandsJSONBody;

function broken(rules: Record<string, boolean>): string[] {
  return Object.keys(rules).filter((rule) => !rules[rule]);
}

function within(text: unknown, limit: number): boolean {
  return typeof text === "string" && text.trim().length >= 1 && text.length <= limit;
}

function absentOrWithin(text: unknown, limit: number): boolean {
  return text === undefined || within(text, limit);
}

function distinct(values: unknown[]): boolean {
  return new Set(values).size === values.length;
}

export function controlsOf({ components = [] }: Message): APIComponentInMessageActionRow[] {
  return components.flatMap((row) => (row.type === ComponentType.ActionRow ? row.components : []));
}

function menuFaults(menu: APIStringSelectComponent): string[] {
  const { options, min_values = 1, max_values = 1, required = true } = menu;
  return broken({
    "A menu has 1 to 25 options.": options.length >= 1 && options.length <= 25,
    "A placeholder has at most 150 characters.": absentOrWithin(menu.placeholder, 150),
    "An option's texts have 1 to 100 characters.": options.every(
      ({ label, value, description }) =>
        within(label, 100) && within(value, 100) && absentOrWithin(description, 100),
    ),
    "Options have distinct values.": distinct(options.map(({ value }) => value)),
    "A menu takes from 1 to as many options as it has.":
      max_values >= Math.max(1, min_values) && max_values <= options.length,
    "A required menu takes at least one option.": !required || min_values >= 1,
    "No more options are chosen than it takes.":
      options.filter((option) => option.default).length <= max_values,
  });
}

function controlFaults(control: APIComponentInMessageActionRow): string[] {
  if (control.type === ComponentType.StringSelect) return menuFaults(control);
  return broken({
    "A button's label has 1 to 80 characters.": "label" in control && within(control.label, 80),
  });
}

function rowFaults(row: APIMessageTopLevelComponent): string[] {
  if (row.type !== ComponentType.ActionRow) return ["A message with content holds only rows."];
  const { length } = row.components;
  const most = row.components.every(({ type }) => type === ComponentType.Button) ? 5 : 1;
  return broken({ "A row has 1 to 5 buttons, or one menu.": length >= 1 && length <= most });
}

export function messageFaults(message: Message): string[] {
  const { content, allowed_mentions: allowed, components = [] } = message;
  const ids = controlsOf(message).map((control) => "custom_id" in control && control.custom_id);
  return [
    ...broken({
      "Content has 1 to 2000 characters.": within(content, 2000),
      "Text holds no half of a character.": !/\\ud[89a-f]/.test(JSON.stringify(message)),
      "At most 100 users may be mentioned.": (allowed?.users?.length ?? 0) <= 100,
      "Users are parsed or listed, never both.": !(
        allowed?.parse?.includes(AllowedMentionsTypes.User) && allowed.users?.length
      ),
      "A message has at most 5 rows.": components.length <= 5,
      "An id has 1 to 100 characters.": ids.every((id) => within(id, 100)),
      "Components have distinct ids.": distinct(ids),
    }),
    ...components.flatMap(rowFaults),
    ...controlsOf(message).flatMap(controlFaults),
  ];
}

export function isEphemeral({ flags = 0 as MessageFlags }: Message): boolean {
  return (flags & MessageFlags.Ephemeral) !== 0;
}

export function editFaults(message: Message): string[] {
  const flags = broken({ "An edit cannot make a message private.": !isEphemeral(message) });
  return [...flags, ...messageFaults(message)];
}

function modalFaults(modal: APIModalInteractionResponseCallbackData): string[] {
  const labels = modal.components.filter((each) => each.type === ComponentType.Label);
  const inputs = labels
    .map(({ component }) => component)
    .filter((each) => each.type === ComponentType.TextInput);
  return broken({
    "A modal's id has 1 to 100 characters.": within(modal.custom_id, 100),
    "A modal's title has 1 to 45 characters.": within(modal.title, 45),
    "A modal has 1 to 5 components, each in a label.":
      labels.length >= 1 && labels.length <= 5 && labels.length === modal.components.length,
    "A label has 1 to 45 characters, and its description up to 100.": labels.every(
      ({ label, description }) => within(label, 45) && absentOrWithin(description, 100),
    ),
    "A text input takes 1 to 4000 characters, and starts with no more.": inputs.every(
      ({ max_length = 4000, value }) =>
        max_length >= 1 && max_length <= 4000 && absentOrWithin(value, max_length),
    ),
  });
}

/** Whom a message would notify. Without `allowed_mentions`, that is everyone it names. */
export function notified({ content = "", allowed_mentions: allowed }: Message): string[] {
  const parses = (kind: AllowedMentionsTypes): boolean =>
    !allowed || allowed.parse?.includes(kind) === true;
  const named = [...content.matchAll(/<@!?(\d+)>/g)].map(([, id = ""]) => id);
  const everyone = parses(AllowedMentionsTypes.Everyone) && /@(everyone|here)/.test(content);
  return [
    ...named.filter((id) => parses(AllowedMentionsTypes.User) || allowed?.users?.includes(id)),
    ...(everyone ? ["everyone"] : []),
  ];
}

export function commandFaults(command: Command): string[] {
  const { options = [] } = command;
  const all = [command, ...options];
  return broken({
    "A name has 1 to 32 lower-case characters.": all.every(({ name }) =>
      /^[-_a-z\d]{1,32}$/.test(name),
    ),
    "A description has 1 to 100 characters.": all.every(({ description }) =>
      within(description, 100),
    ),
    "A command has at most 25 options.": options.length <= 25,
    "Options have distinct names.": distinct(options.map(({ name }) => name)),
    "Required options come first.": options.every(
      (option, index) => !option.required || index === 0 || options[index - 1]?.required === true,
    ),
  });
}

const NEW = [Answered.ChannelMessageWithSource, Answered.DeferredChannelMessageWithSource];
const REDRAWN = [Answered.UpdateMessage, Answered.DeferredMessageUpdate];

const ANSWERS: Record<Asked, Answered[]> = {
  [Asked.Ping]: [Answered.Pong],
  [Asked.ApplicationCommand]: [...NEW, Answered.Modal],
  [Asked.MessageComponent]: [...NEW, ...REDRAWN, Answered.Modal],
  [Asked.ApplicationCommandAutocomplete]: [Answered.ApplicationCommandAutocompleteResult],
  [Asked.ModalSubmit]: [...NEW, ...REDRAWN],
};

export function answerFaults(asked: Asked, answer: APIInteractionResponse): string[] {
  if (!ANSWERS[asked].includes(answer.type)) {
    return [`${JSON.stringify(answer)} does not answer type ${asked}.`];
  }
  switch (answer.type) {
    case Answered.ChannelMessageWithSource:
      return messageFaults(answer.data);
    case Answered.UpdateMessage:
      return editFaults(answer.data ?? {});
    case Answered.Modal:
      return modalFaults(answer.data);
    case Answered.ApplicationCommandAutocompleteResult: {
      const { choices = [] } = answer.data;
      return broken({
        "There are at most 25 choices.": choices.length <= 25,
        "A choice has 1 to 100 characters.": choices.every(
          ({ name, value }) => within(name, 100) && within(value, 100),
        ),
      });
    }
    default:
      return [];
  }
}
