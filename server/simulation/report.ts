/** A share of the fights, with its 95% confidence interval. */
export interface Rate {
  count: number;
  rate: number;
  low: number;
  high: number;
}

interface SideReport {
  name: string;
  wins: Rate;
  /** How often each member was out of the fight at its end. */
  members: { name: string; out: Rate }[];
  /** What the whole side would carry away from an average fight. */
  injuries: { label: string; per_fight: number }[];
}

export interface Report {
  fights: number;
  sides: SideReport[];
  /** Everyone fell, or the rounds ran out. */
  undecided: Rate;
  mean_rounds: number;
  /** How many fights lasted one round, two rounds, and so on. */
  lengths: number[];
}

const Z = 1.96;

/** Wilson's interval, which stays honest near 0% and 100%. */
export function rateOf(count: number, fights: number): Rate {
  const rate = count / fights;
  const widened = fights + Z ** 2;
  const centre = (count + Z ** 2 / 2) / widened;
  const reach = (Z * Math.sqrt(count * (1 - rate) + Z ** 2 / 4)) / widened;
  const low = count === 0 ? 0 : centre - reach;
  return { count, rate, low, high: count === fights ? 1 : centre + reach };
}
