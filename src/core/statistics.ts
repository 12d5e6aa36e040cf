const Z_95 = 1.959963984540054;

export interface Rate {
  value: number;
  low: number;
  high: number;
}

/** A share of independent trials with its 95% Wilson interval, which stays wide at none or all. Null with no trials. */
export function wilson(hits: number, trials: number): Rate | null {
  if (trials === 0) return null;
  const value = hits / trials;
  const prior = Z_95 ** 2 / trials;
  const centre = (value + prior / 2) / (1 + prior);
  const margin = (Z_95 * Math.sqrt((value * (1 - value)) / trials + prior / (4 * trials))) / (1 + prior);
  return { value, low: hits === 0 ? 0 : centre - margin, high: hits === trials ? 1 : centre + margin };
}

/** The higher of the middle two, where there are two. Undefined for no values. */
export function median(values: number[]): number | undefined {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];
}
