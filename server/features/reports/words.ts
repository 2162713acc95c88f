const NUMBER = new Intl.NumberFormat("en", { maximumFractionDigits: 1 });

export function figure(value: number): string {
  return NUMBER.format(value);
}

/** "1 purchase", "1,200 purchases". */
export function counted(count: number, noun: string): string {
  return `${figure(count)} ${noun}${count === 1 ? "" : "s"}`;
}
