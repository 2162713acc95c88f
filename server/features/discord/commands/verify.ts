import { createPublicKey, verify } from "node:crypto";
import {
  type APIApplicationCommandAutocompleteInteraction,
  type APIChatInputApplicationCommandInteraction,
  type APIMessageComponentInteraction,
  type APIModalSubmitInteraction,
  type APIPingInteraction,
  InteractionType,
} from "discord-api-types/v10";
import Type from "typebox";
import {
  cleanObject,
  malformed,
  Problem,
  type RequestDetails,
  refuseErrors,
  schemaErrors,
} from "../../../runtime/index.ts";
import type { Settings } from "../settings.ts";

export const MAX_AGE_MS = 5 * 60_000;

export type CommandUse =
  APIChatInputApplicationCommandInteraction | APIApplicationCommandAutocompleteInteraction;
export type ComponentUse = APIMessageComponentInteraction | APIModalSubmitInteraction;
export type Interaction = CommandUse | ComponentUse;

/** Discord sends much more than is read here, and adds to it without notice. */
function some(properties: Type.TProperties): Type.TObject {
  return Type.Object(properties, { additionalProperties: true });
}

const User = Type.Optional(some({ id: Type.String() }));

const Envelope = some({
  id: Type.String({ maxLength: 30 }),
  type: Type.Integer(),
  token: Type.String(),
  application_id: Type.String(),
  guild_id: Type.Optional(Type.String()),
  member: Type.Optional(some({ user: User })),
  user: User,
  message: Type.Optional(some({ flags: Type.Optional(Type.Integer()) })),
});

const GivenOption = some({ name: Type.String(), focused: Type.Optional(Type.Boolean()) });
const CommandData = some({ name: Type.String(), options: Type.Optional(Type.Array(GivenOption)) });

const DATA = new Map<unknown, Type.TObject>([
  [InteractionType.Ping, some({})],
  [InteractionType.ApplicationCommand, CommandData],
  [InteractionType.ApplicationCommandAutocomplete, CommandData],
  [
    InteractionType.MessageComponent,
    some({ custom_id: Type.String(), values: Type.Optional(Type.Array(Type.String())) }),
  ],
  [
    InteractionType.ModalSubmit,
    some({
      custom_id: Type.String(),
      components: Type.Array(some({ component: some({ value: Type.Optional(Type.String()) }) })),
    }),
  ],
]);

function isSigned(request: RequestDetails, body: Buffer, publicKey: string, now: string): boolean {
  const signature = request.header("x-signature-ed25519") ?? "";
  const timestamp = request.header("x-signature-timestamp") ?? "";
  const isFresh = Math.abs(Date.parse(now) - Number(timestamp) * 1000) <= MAX_AGE_MS;
  if (!publicKey || !isFresh || !/^[\da-f]{128}$/i.test(signature)) return false;
  const x = Buffer.from(publicKey, "hex").toString("base64url");
  const key = createPublicKey({ format: "jwk", key: { kty: "OKP", crv: "Ed25519", x } });
  const signed = Buffer.concat([Buffer.from(timestamp), body]);
  return verify(null, signed, key, Buffer.from(signature, "hex"));
}

function parse(body: Buffer): unknown {
  try {
    return JSON.parse(body.toString());
  } catch {
    throw malformed("The body is not JSON.");
  }
}

/** Nothing is parsed until the signature over the raw bytes holds. */
export function verifiedInteraction(
  request: RequestDetails,
  settings: Settings,
  now: string,
): Interaction | APIPingInteraction {
  const body = request.body ?? Buffer.alloc(0);
  if (!isSigned(request, body, settings.public_key, now)) {
    throw new Problem(401, "The signature is wrong, or more than five minutes old.");
  }
  const interaction = cleanObject(parse(body));
  refuseErrors(schemaErrors(Envelope, interaction));
  const data = DATA.get(interaction.type);
  if (!data) throw malformed("This is not a slash command, a button, a menu or a modal.");
  refuseErrors(schemaErrors(data, interaction.data ?? {}, "data"));
  return interaction as unknown as Interaction | APIPingInteraction;
}
