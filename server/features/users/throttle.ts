import { type Context, Problem, sha256 } from "../../runtime/index.ts";
import { type Db, fold, newId } from "../../store/index.ts";

const WINDOW_MINUTES = 15;

/** The low limit is for one address, so that a stranger cannot cheaply lock a user out. */
const MAX_AT_ACCOUNT_FROM_ADDRESS = 10;
const MAX_AT_ACCOUNT = 100;
const MAX_FROM_ADDRESS = 100;

interface Guess {
  account: string;
  address: string;
}

/** A name that nobody has is counted too, or a refusal would tell which names exist. */
export function signingIn(user: { id: string } | undefined, name: string, address: string): Guess {
  return { account: user?.id ?? `name ${fold(name)}`, address };
}

/** Counted apart, so that a stranger's guesses do not stop a user who is signed in. */
export function signedInGuess(userId: string): Guess {
  return { account: `change ${userId}`, address: userId };
}

export async function forgetGuesses(tx: Db, userId: string): Promise<void> {
  const accounts = [userId, signedInGuess(userId).account].map((account) => sha256(account));
  await tx.deleteFrom("password_attempts").where("account", "in", accounts).execute();
}

/** Counts a guess before it is checked, so that many at once cannot pass the limit. */
export async function throttled(
  { runtime, now }: Context,
  guess: Guess,
  isRight: () => Promise<boolean>,
): Promise<boolean> {
  // People do type their password as their name.
  const account = sha256(guess.account);
  const { address } = guess;
  const since = new Date(Date.parse(now) - WINDOW_MINUTES * 60_000).toISOString();

  await runtime.store.write(async (tx) => {
    await tx.deleteFrom("password_attempts").where("at", "<=", since).execute();
    const recent = await tx
      .selectFrom("password_attempts")
      .selectAll()
      .where((eb) => eb("account", "=", account).or("address", "=", address))
      .execute();
    const atAccount = recent.filter((attempt) => attempt.account === account);
    if (
      atAccount.length >= MAX_AT_ACCOUNT ||
      atAccount.filter((attempt) => attempt.address === address).length >=
        MAX_AT_ACCOUNT_FROM_ADDRESS ||
      recent.filter((attempt) => attempt.address === address).length >= MAX_FROM_ADDRESS
    ) {
      throw new Problem(429, `Too many wrong passwords. Try again in ${WINDOW_MINUTES} minutes.`);
    }
    await tx
      .insertInto("password_attempts")
      .values({ id: newId(), account, address, at: now })
      .execute();
  });

  if (!(await isRight())) return false;
  await runtime.store.write((tx) =>
    tx
      .deleteFrom("password_attempts")
      .where("account", "=", account)
      .where("address", "=", address)
      .execute(),
  );
  return true;
}
