import type { Rate, Report } from "../../server/simulation/report.ts";

const percent = new Intl.NumberFormat("en", { style: "percent", minimumFractionDigits: 1 });

function rateText({ rate, low, high }: Rate): string {
  return `${percent.format(rate)} (${percent.format(low)} to ${percent.format(high)})`;
}

export function reportText(title: string, report: Report): string {
  const sides = report.sides.flatMap(({ name, wins, members, injuries }) => [
    `  ${name}: wins ${rateText(wins)}`,
    ...members.map((member) => `    ${member.name} falls in ${percent.format(member.out.rate)}`),
    ...injuries.map(({ label, per_fight }) => `    ${label}: ${per_fight.toFixed(2)} a fight`),
  ]);
  return [
    `${title}, ${report.fights} fights, with 95% confidence intervals`,
    ...sides,
    `  Undecided: ${rateText(report.undecided)}`,
    `  Rounds: ${report.mean_rounds.toFixed(1)} on average, and at most ${report.lengths.length}`,
  ].join("\n");
}
