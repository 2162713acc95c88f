import {
  InteractionResponseType as Answered,
  type APIApplicationCommandInteractionDataBasicOption,
  type APIApplicationCommandOptionChoice,
  type APIButtonComponentWithCustomId,
  type APIModalInteractionResponseCallbackData,
  type APIStringSelectComponent,
  ApplicationCommandType,
  ComponentType,
  InteractionType,
  MessageFlags,
} from "discord-api-types/v10";
import type { FakeDiscord, Person } from "./fake-discord.ts";
import type { Use } from "./fake-interactions.ts";
import { controlsOf, isEphemeral, type Message } from "./limits.ts";

type Button = APIButtonComponentWithCustomId;
type Menu = APIStringSelectComponent;
type Options = Record<string, string | boolean>;
type Wording = string | RegExp;

function reads(label: string | undefined, wording: Wording): boolean {
  return typeof wording === "string" ? label === wording : wording.test(label ?? "");
}

/** One person's Discord. It can press only what it was shown, and looks for it on every page. */
export class Phone {
  /** The message that was last drawn for this person. */
  message: Message = {};
  /** How Discord was first answered, the last time. */
  answered: Answered | undefined;
  #modal: APIModalInteractionResponseCallbackData | undefined;
  #choices: APIApplicationCommandOptionChoice[] = [];

  constructor(
    readonly fake: FakeDiscord,
    readonly person: Person,
  ) {}

  get content(): string {
    return this.message.content ?? "";
  }

  get ephemeral(): boolean {
    return isEphemeral(this.message);
  }

  get buttons(): Button[] {
    return controlsOf(this.message).filter(
      (control): control is Button => control.type === ComponentType.Button,
    );
  }

  get labels(): (string | undefined)[] {
    return this.buttons.map(({ label }) => label);
  }

  get menus(): Menu[] {
    return controlsOf(this.message).filter(
      (control) => control.type === ComponentType.StringSelect,
    );
  }

  /** The same message in other hands, or as it still is on a second device. */
  copy(person = this.person): Phone {
    return Object.assign(new Phone(this.fake, person), { message: this.message });
  }

  use(name: string, given: Options = {}, more: Pick<Use, "id" | "guild_id"> = {}): Promise<this> {
    const data = this.#commandData(name, given);
    return this.#send({ type: InteractionType.ApplicationCommand, data, ...more });
  }

  async suggestions(
    name: string,
    given: Options,
    focused: string,
  ): Promise<APIApplicationCommandOptionChoice[]> {
    const data = this.#commandData(name, given, focused);
    await this.#send({ type: InteractionType.ApplicationCommandAutocomplete, data } as Use);
    return this.#choices;
  }

  async press(wording: Wording): Promise<this> {
    const find = (): Button | undefined => this.buttons.find(({ label }) => reads(label, wording));
    return this.click(await this.#onAnyPage(find, wording));
  }

  click({ custom_id }: Button): Promise<this> {
    const data = { component_type: ComponentType.Button, custom_id } as const;
    return this.#send({ type: InteractionType.MessageComponent, data, message: this.#clicked });
  }

  /** Options of one menu. */
  async pick(first: Wording, ...others: Wording[]): Promise<this> {
    const find = (): Menu | undefined =>
      this.menus.find(({ options }) => options.some(({ label }) => reads(label, first)));
    const menu = await this.#onAnyPage(find, first);
    const values = [first, ...others].map((wording) => {
      const option = menu.options.find(({ label }) => reads(label, wording));
      if (!option) throw new Error(`The menu has no ${wording}.`);
      return option.value;
    });
    return this.choose(menu, values);
  }

  choose({ custom_id, max_values = 1 }: Menu, values: string[]): Promise<this> {
    if (values.length > max_values) throw new Error(`The menu takes only ${max_values}.`);
    const data = { component_type: ComponentType.StringSelect, custom_id, values } as const;
    return this.#send({ type: InteractionType.MessageComponent, data, message: this.#clicked });
  }

  /** Presses a field's button, and fills in the modal that it opens. */
  async type(wording: Wording, value: string): Promise<this> {
    await this.press(wording);
    return this.submit(value);
  }

  submit(value: string): Promise<this> {
    const [label] = this.#modal?.components ?? [];
    if (!this.#modal || label?.type !== ComponentType.Label) throw new Error("No modal is open.");
    const { custom_id } = label.component;
    const component = { type: ComponentType.TextInput, custom_id, value } as const;
    const data = {
      custom_id: this.#modal.custom_id,
      components: [{ type: label.type, component }],
    };
    return this.#send({ type: InteractionType.ModalSubmit, data, message: this.#clicked });
  }

  get #clicked(): Use["message"] {
    return { ...this.message, id: this.fake.newId() };
  }

  #commandData(name: string, given: Options, focused?: string) {
    const declared = this.fake.commands.find((command) => command.name === name)?.options ?? [];
    const options = Object.entries(given).map(([key, value]) => {
      const option = declared.find((each) => each.name === key);
      if (!option) throw new Error(`/${name} has no option ${key}.`);
      if (key === focused && !("autocomplete" in option))
        throw new Error(`${key} suggests nothing.`);
      const typed = {
        name: key,
        type: option.type,
        value,
        ...(key === focused && { focused: true }),
      };
      return typed as APIApplicationCommandInteractionDataBasicOption<InteractionType.ApplicationCommand>;
    });
    return { id: "1", type: ApplicationCommandType.ChatInput as const, name, options };
  }

  async #turn(wording: RegExp): Promise<boolean> {
    const button = this.buttons.find(({ label }) => reads(label, wording));
    if (button) await this.click(button);
    return button !== undefined;
  }

  async #onAnyPage<Found>(find: () => Found | undefined, wording: Wording): Promise<Found> {
    while (!find() && (await this.#turn(/^‹ Previous$/)));
    while (!find() && (await this.#turn(/^More \(/)));
    const found = find();
    if (!found)
      throw new Error(`There is no ${wording} among ${this.labels}, on:\n${this.content}`);
    return found;
  }

  #redraw(edit: Message): void {
    this.message = { ...this.message, ...edit, flags: this.message.flags };
  }

  async #send(use: Use): Promise<this> {
    const { answer, late } = await this.fake.interactions.send(this.person, use);
    this.answered = answer.type;
    this.#modal = answer.type === Answered.Modal ? answer.data : undefined;
    if (answer.type === Answered.ChannelMessageWithSource) this.message = answer.data;
    if (answer.type === Answered.UpdateMessage) this.#redraw(answer.data ?? {});
    if (answer.type === Answered.ApplicationCommandAutocompleteResult) {
      this.#choices = answer.data.choices ?? [];
    }
    if (answer.type === Answered.DeferredChannelMessageWithSource) {
      this.message = { flags: (answer.data?.flags ?? 0) & MessageFlags.Ephemeral };
    } else if (answer.type !== Answered.DeferredMessageUpdate) return this;
    const { method, body } = await late;
    if (method === "PATCH") this.#redraw(body);
    else this.message = body;
    return this;
  }
}
