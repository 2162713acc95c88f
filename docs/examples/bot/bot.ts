import { CURRENCIES, WEAPONS, type WeaponsId } from "../../../generated/devil_hunter/constants.ts";

const SERVER = process.env.BOT_SERVER ?? "http://127.0.0.1:3000";
const SPARE_WEAPON = WEAPONS.machete;

interface Character {
  name: string;
  sheet: { weapons?: WeaponsId[] };
  balances?: { dp?: number };
}

async function findCharacter(name: string): Promise<Character | undefined> {
  const filter = JSON.stringify({ game: "devil_hunter", q: name });
  const response = await fetch(`${SERVER}/api/characters?${new URLSearchParams({ filter })}`, {
    headers: { Authorization: `Bearer ${process.env.BOT_TOKEN}` },
  });
  const answer = await response.json();
  if (!response.ok) throw new Error(answer.detail);
  return answer[0];
}

function describe(id: WeaponsId): string {
  const weapon = WEAPONS[id];
  const strength = weapon.kind === "melee" ? `impact ${weapon.impact}` : `power ${weapon.power}`;
  return `${weapon.label} (${strength})`;
}

function report({ name, sheet, balances }: Character): string {
  return [
    `${name} has ${balances?.dp ?? "?"} ${CURRENCIES.dp.label}.`,
    `Carries: ${sheet.weapons?.map(describe).join(", ") || "nothing"}`,
    `The armory can lend: ${describe(SPARE_WEAPON.id)}`,
  ].join("\n");
}

const character = await findCharacter(process.argv[2] ?? "");
console.log(character ? report(character) : "Nobody has that name.");
