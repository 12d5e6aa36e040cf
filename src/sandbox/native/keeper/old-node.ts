// In a container the keeper runs on the distribution's Node, which may be 18.
function toSorted<T>(this: T[], compare?: (a: T, b: T) => number): T[] {
  return [...this].sort(compare);
}

function toReversed<T>(this: T[]): T[] {
  return [...this].reverse();
}

function toWellFormed(this: string): string {
  return Buffer.from(this).toString();
}

for (const [prototype, value] of [
  [Array.prototype, toSorted],
  [Array.prototype, toReversed],
  [String.prototype, toWellFormed],
] as const)
  if (!Object.hasOwn(prototype, value.name)) Object.defineProperty(prototype, value.name, { value });
