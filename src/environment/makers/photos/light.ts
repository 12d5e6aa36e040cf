export type Colour = readonly [red: number, green: number, blue: number];

export interface Light {
  zenith: Colour;
  /** The sky at the horizon, into which distant things fade. */
  haze: Colour;
  cloud: Colour;
  cloudShadow: Colour;
  /** What each channel of a surface's colour is multiplied by. */
  cast: Colour;
  /** The least and the most of the sky that is clouded. */
  cover: [number, number];
}

const NOON: Light = {
  zenith: [62, 118, 196],
  haze: [196, 214, 230],
  cloud: [252, 252, 250],
  cloudShadow: [178, 188, 205],
  cast: [1.06, 1.04, 0.96],
  cover: [0.15, 0.6],
};
const MORNING: Light = {
  zenith: [124, 160, 204],
  haze: [228, 226, 218],
  cloud: [248, 244, 236],
  cloudShadow: [192, 194, 204],
  cast: [1, 0.99, 0.95],
  cover: [0.2, 0.7],
};
const OVERCAST: Light = {
  zenith: [170, 184, 202],
  haze: [204, 209, 213],
  cloud: [222, 224, 227],
  cloudShadow: [128, 136, 149],
  cast: [0.82, 0.85, 0.88],
  cover: [0.75, 1],
};
const EVENING: Light = {
  zenith: [88, 124, 172],
  haze: [240, 206, 160],
  cloud: [252, 226, 190],
  cloudShadow: [146, 136, 148],
  cast: [1.08, 0.9, 0.68],
  cover: [0.2, 0.65],
};
const DUSK: Light = {
  zenith: [48, 66, 112],
  haze: [222, 156, 120],
  cloud: [232, 156, 130],
  cloudShadow: [76, 70, 98],
  cast: [0.52, 0.46, 0.54],
  cover: [0.3, 0.65],
};

/** Each as often as it should be drawn. */
export const LIGHTS = [NOON, NOON, NOON, MORNING, MORNING, OVERCAST, OVERCAST, EVENING, EVENING, DUSK];

export function mix(from: Colour, to: Colour, share: number): Colour {
  const channel = (index: 0 | 1 | 2): number => from[index] + (to[index] - from[index]) * share;
  return [channel(0), channel(1), channel(2)];
}
