import { below, box, type Canvas, css, HEIGHT, type Point, times, WIDTH } from './canvas.js';
import type { Finish } from './develop.js';
import { type Colour, mix } from './light.js';

const GRASSES: Colour[] = [
  [92, 116, 52],
  [108, 122, 60],
  [78, 104, 54],
  [122, 116, 66],
  [116, 96, 60],
];
const LEAVES: Colour[] = [
  [62, 92, 42],
  [80, 108, 44],
  [52, 78, 48],
  [96, 112, 48],
  [142, 102, 42],
];
const CROPS: Colour[] = [
  [190, 164, 96],
  [104, 130, 56],
  [194, 180, 58],
  [150, 146, 76],
  [112, 88, 66],
];
const FLOWERS: Colour[] = [
  [196, 48, 36],
  [236, 234, 220],
  [226, 198, 60],
  [140, 112, 180],
];
const SANDS: Colour[] = [
  [198, 178, 142],
  [178, 160, 132],
  [140, 134, 124],
];
const SEAS: Colour[] = [
  [44, 92, 116],
  [58, 108, 116],
  [62, 84, 104],
];
const ROCK: Colour = [84, 78, 72];
const BARK: Colour = [74, 62, 50];

export function coast(canvas: Canvas): Finish {
  const { random, light } = canvas;
  const horizon = canvas.range(170, 300);
  const [sea, sand] = [random.pick(SEAS), random.pick(SANDS)];
  const water = [
    canvas.paint(sea, 0.25),
    canvas.paint(sea, 0.15),
    canvas.paint(mix(sea, sand, 0.4), 0.3),
    canvas.paint(sand, 0.3),
  ];
  canvas.shapes([box(0, horizon, WIDTH, HEIGHT - horizon)], canvas.gradient('down', ...water));
  const onLeft = random.next() < 0.5;
  headland(canvas, horizon + 2, canvas.range(300, 620), canvas.range(14, 40), onLeft, 0.6);
  headland(canvas, horizon + 16, canvas.range(140, 380), canvas.range(40, 120), onLeft, 0.2);

  const [near, far] = [canvas.range(470, 560), horizon + canvas.range(70, 160)];
  const shore = (share: number): Point[] => {
    const level = (y: number): number => horizon + (y - horizon) * share;
    return canvas.ridge(level(onLeft ? far : near), level(onLeft ? near : far), 22 * share, 0.55);
  };
  const foam = canvas.paint(mix(light.cloud, [255, 255, 255], 0.6), 0.15, 0.95);
  for (const share of [0.45, 0.62, 0.78, 0.9]) {
    const crest = shore(share);
    const trail = canvas
      .ridge(0, 0, 12 * share, 0.85)
      .map(([x, depth], index): Point => [x, (crest[index]?.[1] ?? 0) + Math.max(0, depth + 2)]);
    canvas.shapes([[...crest, ...trail.reverse()]], foam, share * 0.8);
  }
  const edge = shore(1);
  const lowered = (by: number): Point[] =>
    below(
      edge.map(([x, y]) => [x, y + by]),
      HEIGHT + 80,
    );
  canvas.shapes([lowered(-7)], foam, 0.7);
  canvas.shapes([lowered(0)], canvas.paint(sand, 0.2, 0.68));
  for (const by of [12, 22, 34]) canvas.shapes([lowered(by)], canvas.paint(sand), 0.42);
  rocks(
    canvas,
    times(random.between(0, 16), () => random.pick(edge)).map(([x, y]) => [x, y + canvas.range(-10, 90)]),
    horizon,
  );
  return { horizon, fray: 0.9, mottle: 0.05, grit: 0.05, ground: 0.075 };
}

export function hills(canvas: Canvas): Finish {
  const { random } = canvas;
  const top = canvas.range(150, 260);
  const [grass, roughness, count] = [random.pick(GRASSES), canvas.range(0.44, 0.56), random.between(4, 6)];
  for (let layer = 0; layer < count; layer++) {
    const nearness = layer / (count - 1);
    const [level, tilt] = [top + (450 - top) * nearness ** 1.5, canvas.range(15, 65) * (layer % 2 ? 1 : -1)];
    const line = canvas.ridge(level + tilt, level - tilt, 70 - 30 * nearness, roughness);
    const [colour, distance] = [mix(grass, random.pick(GRASSES), 0.5), 0.72 * (1 - nearness) ** 1.4];
    const fill = canvas.gradient(
      'down',
      canvas.paint(colour, distance, canvas.range(0.8, 1.1)),
      canvas.paint(colour, distance * 1.2, 0.7),
    );
    canvas.shapes([below(line, HEIGHT + 80)], fill);
    const spots = (length: number): Point[] => {
      const near = times(5, () => random.pick(line));
      return times(length, () => random.pick(near)).map(([x]) => {
        const [left, y] = line[Math.round((random.normal(x, 30) / WIDTH) * (line.length - 1))] ?? [-50, 0];
        return [left, y + 4 + Math.abs(random.normal(0, 35))];
      });
    };
    if (layer === count - 1) rocks(canvas, spots(random.between(0, 14)), 330);
    else if (layer > 0) {
      const size = 2 + 6 * nearness;
      canvas.shapes(
        spots(80).map((spot) => canvas.blob(spot, size, size * 0.7, 5)),
        canvas.paint([40, 60, 36], distance),
        0.8,
      );
    }
  }
  return { horizon: top + 40, fray: 1.3, mottle: 0.1, grit: 0.08, ground: 0.07 };
}

export function forest(canvas: Canvas): Finish {
  const { random } = canvas;
  const horizon = canvas.range(290, 370);
  const [leaf, floor] = [random.pick(LEAVES), mix(random.pick(GRASSES), BARK, canvas.range(0.2, 0.8))];
  const leaves = (count: number, size: number, lowest: number, fill: string): void => {
    const boughs = times(14, (): Point => [canvas.range(0, WIDTH), canvas.range(-20, lowest)]);
    const spots = times(count, () => random.pick(boughs)).map(
      ([x, y]): Point => [random.normal(x, 45), random.normal(y, 22)],
    );
    canvas.shapes(
      spots.map((spot) => canvas.blob(spot, size * 1.5, size, 4)),
      fill,
    );
  };
  canvas.shapes(
    [below(canvas.ridge(60, 60, 120, 0.8))],
    canvas.gradient('down', canvas.paint(leaf, 0.4, 1.6), canvas.paint(leaf, 0.15, 0.6), canvas.paint(leaf)),
  );
  canvas.shapes(
    [below(canvas.ridge(horizon, horizon, 16, 0.6))],
    canvas.gradient('down', canvas.paint(floor, 0.15, 1.2), canvas.paint(floor, 0, 0.7)),
  );
  track(canvas, horizon + 8, mix(floor, [170, 146, 112], 0.7));
  for (const [count, nearness] of [
    [18, 0.06],
    [10, 0.2],
    [7, 0.45],
    [3, 0.85],
  ] as const) {
    const distance = 0.3 * (1 - nearness) ** 2;
    const bark = canvas.gradient(
      'across',
      ...[1.35, 0.8, 0.45].map((brightness) => canvas.paint(BARK, distance, brightness)),
    );
    for (let tree = 0; tree < count; tree++) {
      const [x, lean] = [canvas.range(0, WIDTH), random.normal(0, 16)];
      const [foot, half] = [horizon + 10 + nearness * canvas.range(110, 190), 1 + nearness * canvas.range(12, 26)];
      const side = (sign: number): Point[] => [
        [x + sign * half * 1.6, foot],
        [x + sign * half, foot - half * 2],
        [x + lean * 0.3 + sign * half * 0.9, foot / 2],
        [x + lean + sign * half * 0.7, -10],
      ];
      canvas.shapes([[...side(-1), [x + lean, -10], ...side(1).reverse(), [x, foot + half / 2]]], bark);
    }
    for (const brightness of [0.6, 1.45])
      leaves(130, 3 + 4 * nearness, horizon * (1 - nearness * 0.8), canvas.paint(leaf, distance, brightness));
  }
  return { horizon, fray: 1.8, mottle: 0.17, grit: 0.16, ground: 0.16 };
}

export function field(canvas: Canvas): Finish {
  const { random } = canvas;
  const horizon = canvas.range(210, 340);
  const crop = random.pick(CROPS);
  canvas.shapes([below(canvas.ridge(horizon - 22, horizon - 30, 26, 0.45))], canvas.paint(random.pick(GRASSES), 0.6));
  for (const [drop, distance] of [
    [-6, 0.4],
    [10, 0.25],
    [34, 0.1],
  ] as const) {
    const line = canvas.ridge(horizon + drop + canvas.range(-9, 9), horizon + drop + canvas.range(-9, 9), 8, 0.4);
    const colour = drop > 30 ? crop : random.pick(CROPS);
    canvas.shapes(
      [below(line)],
      canvas.gradient('down', canvas.paint(colour, distance, 1.05), canvas.paint(colour, 0, 0.72)),
    );
    const size = 2 + (drop + 6) / 12;
    canvas.shapes(
      line.map((spot) => canvas.blob(spot, 6, size * canvas.range(0.4, 1.2), 5)),
      canvas.paint([44, 62, 36], distance),
    );
    for (let count = random.between(1, 5); count > 0; count--)
      tree(canvas, random.pick(line), size * canvas.range(2.5, 8), distance);
  }
  if (random.next() < 0.5) track(canvas, horizon + 46, mix(crop, [150, 130, 100], 0.8));
  const scattered = (count: number, shape: (spot: Point, size: number) => Point[]): Point[][] =>
    times(count, () => random.next()).map((nearness) =>
      shape([canvas.range(0, WIDTH), horizon + 70 + nearness * (HEIGHT - horizon - 50)], nearness),
    );
  for (const brightness of [0.55, 1.25]) {
    const stalks = scattered(160, ([x, y], size) => [
      [x, y],
      [x + 2 * size, y],
      [x + canvas.range(-6, 9) * size, y - 30 * size],
    ]);
    canvas.shapes(stalks, canvas.paint(crop, 0, brightness), 0.5);
  }
  if (random.next() < 0.4)
    canvas.shapes(
      scattered(160, (spot, size) => canvas.blob(spot, 1 + 3 * size, 0.5 + 2 * size, 5)),
      canvas.paint(random.pick(FLOWERS)),
    );
  return { horizon, fray: 1.5, mottle: 0.06, grit: 0.11, ground: 0.07 };
}

function headland(
  canvas: Canvas,
  foot: number,
  length: number,
  height: number,
  onLeft: boolean,
  distance: number,
): void {
  const outline = canvas.ridge(0, 0, 0.3, 0.62).map(([x, bump]): Point => {
    const along = x / WIDTH;
    return [onLeft ? along * length : WIDTH - along * length, foot - height * (1 - along ** 3) * (1 + bump)];
  });
  const colours = [canvas.random.pick(GRASSES), mix(ROCK, [150, 136, 110], 0.4), mix(ROCK, [0, 0, 0], 0.4)];
  const fill = canvas.gradient('down', ...colours.map((colour) => canvas.paint(colour, distance)));
  canvas.shapes([[...outline, [onLeft ? 0 : WIDTH, foot + height / 5]]], fill);
}

function rocks(canvas: Canvas, spots: Point[], horizon: number): void {
  const fill = canvas.gradient('down', canvas.paint(ROCK, 0.05, 1.6), canvas.paint(ROCK), canvas.paint(ROCK, 0, 0.4));
  const shadow = canvas.gradient('outwards', css([0, 0, 0], 0.5), css([0, 0, 0], 0));
  for (const [x, y] of spots.toSorted((a, b) => a[1] - b[1])) {
    const size = Math.max(2, (y - horizon) * canvas.range(0.015, 0.1));
    canvas.ellipse([x, y + size * 0.4], size * 1.6, size * 0.4, shadow);
    canvas.shapes([canvas.blob([x, y], size, size * 0.55, 9)], fill);
  }
}

function tree(canvas: Canvas, [x, y]: Point, size: number, distance: number): void {
  const leaf = mix(canvas.random.pick(LEAVES), [48, 70, 38], 0.6);
  canvas.shapes([box(x - size / 16, y - size, size / 8, size)], canvas.paint(BARK, distance, 0.6));
  for (const [brightness, lift, grain] of [
    [0.6, 0.85, 0.3],
    [0.95, 1, 0.17],
    [1.3, 1.1, 0.1],
  ] as const) {
    const clumps = times(20, () => {
      const [angle, reach] = [canvas.range(0, 2 * Math.PI), size * Math.sqrt(canvas.random.next())];
      const spot: Point = [x + Math.cos(angle) * reach * 0.7, y - size * lift + Math.sin(angle) * reach * 0.55];
      return canvas.blob(spot, size * grain, size * grain * 0.8, 5);
    });
    canvas.shapes(clumps, canvas.paint(leaf, distance, brightness));
  }
}

/** A path that winds away from the viewer. */
function track(canvas: Canvas, end: number, colour: Colour): void {
  const [far, near, bend] = [canvas.range(220, 500), canvas.range(180, 540), canvas.range(-70, 70)];
  const side = (reach: number): Point[] =>
    times(17, (step) => {
      const along = step / 16;
      const middle = far + (near - far) * along + bend * Math.sin(along * 4);
      return [middle + reach * (0.03 + along) * canvas.range(0.85, 1.15), end + (HEIGHT - end) * along];
    });
  for (const reach of [130, 105, 80])
    canvas.shapes([[...side(-reach), ...side(reach).reverse()]], canvas.paint(colour), 0.4);
}
