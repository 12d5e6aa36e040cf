import { below, box, type Canvas, css, HEIGHT, type Point, times, WIDTH } from './canvas.js';
import type { Finish } from './develop.js';
import { type Colour, mix } from './light.js';

const WOODS: Colour[] = [
  [156, 112, 72],
  [112, 76, 50],
  [190, 158, 116],
  [134, 122, 108],
];
const CHINA: Colour[] = [
  [232, 230, 222],
  [226, 220, 204],
  [150, 172, 182],
  [70, 88, 104],
];
const CLOTHS: Colour[] = [
  [204, 196, 178],
  [110, 128, 146],
  [150, 70, 60],
  [124, 138, 110],
];
const FOODS: Colour[] = [
  [84, 122, 44],
  [186, 58, 36],
  [214, 168, 84],
  [140, 84, 44],
  [226, 204, 148],
  [214, 122, 40],
];
const FRUITS: Colour[] = [
  [226, 132, 30],
  [170, 44, 36],
  [160, 178, 66],
  [228, 196, 60],
];
const BLACK: Colour = [10, 6, 4];
const WHITE: Colour = [255, 252, 244];

/** A meal, seen from above. */
export function table(canvas: Canvas): Finish {
  const { random } = canvas;
  boards(canvas, random.pick(WOODS));
  const onLeft = random.next() < 0.5;
  const place = (x: number, y: number): Point => [
    (onLeft ? x : WIDTH - x) + canvas.range(-25, 25),
    y + canvas.range(-25, 25),
  ];
  const [centre, radius, china] = [place(260, 280), canvas.range(150, 185), random.pick(CHINA)];
  if (random.next() < 0.7) {
    const cloth = [place(30, 150), place(400, 110), place(450, 560), place(50, 590)];
    const colour = random.pick(CLOTHS);
    canvas.shapes([cloth.map(([x, y]) => [x + 3, y + 4])], css(BLACK), 0.3);
    canvas.shapes([cloth], canvas.gradient('across', ...times(12, () => indoors(colour, canvas.range(0.82, 1.02)))));
  }
  dish(canvas, centre, radius, china);
  food(canvas, centre, radius * 0.6);

  const cup = place(580, 140);
  dish(canvas, cup, 82, china);
  canvas.shapes([box(cup[0] + 40, cup[1] - 8, 36, 16)], indoors(china, 0.8));
  dish(canvas, cup, 56, china);
  const drink = random.pick<Colour>([
    [48, 28, 16],
    [150, 104, 62],
    [124, 62, 22],
  ]);
  canvas.ellipse(
    cup,
    46,
    46,
    canvas.gradient('outwards', indoors(drink, 1.1), indoors(drink), indoors(drink, 0.9), indoors(drink, 1.4)),
  );
  canvas.ellipse([cup[0] - 16, cup[1] - 20], 18, 10, canvas.gradient('outwards', css(WHITE, 0.4), css(WHITE, 0)));

  const fruit = random.pick(FRUITS);
  for (const spot of random.shuffle([place(550, 350), place(660, 400), place(570, 470)]).slice(random.between(0, 2))) {
    ball(canvas, spot, canvas.range(36, 44), mix(fruit, random.pick(FRUITS), 0.2));
  }
  return { horizon: -200, fray: 0.3, mottle: 0.04, grit: 0.03, ground: 0 };
}

/** The weather does not reach a table. */
function indoors([red, green, blue]: Colour, brightness = 1): string {
  return css([red * brightness, green * brightness, blue * brightness]);
}

function boards(canvas: Canvas, wood: Colour): void {
  const [breadth, slope] = [canvas.range(90, 170), canvas.range(-70, 70)];
  const streak = (y: number, thickness: number, swing: number): Point[] => {
    const line = canvas.ridge(y, y + slope, swing, 0.45, 3);
    return [...line, ...line.map(([x, top]): Point => [x, top + thickness * canvas.range(0.4, 1.4)]).reverse()];
  };
  for (let y = -80; y < HEIGHT + 80; y += breadth) {
    canvas.shapes(
      [
        below(
          [
            [0, y],
            [WIDTH, y + slope],
          ],
          y + breadth + 80,
        ),
      ],
      indoors(wood, canvas.range(0.85, 1.1)),
    );
    for (const brightness of [0.65, 1.25]) {
      canvas.shapes(
        times(7, () => streak(y + canvas.range(4, breadth), canvas.range(0.6, 4), 6)),
        indoors(wood, brightness),
        0.3,
      );
    }
    canvas.shapes([streak(y, 2.5, 0)], indoors(wood, 0.3), 0.8);
  }
}

function shadow(canvas: Canvas, [x, y]: Point, radius: number): void {
  const fill = canvas.gradient(
    'outwards',
    ...[0.6, 0.6, 0.6, 0.6, 0.55, 0.25, 0].map((opacity) => css(BLACK, opacity)),
  );
  canvas.ellipse([x + 6 + radius * 0.05, y + 6 + radius * 0.05], radius * 1.16, radius * 1.16, fill);
}

function dish(canvas: Canvas, centre: Point, radius: number, china: Colour): void {
  const ring = (share: number, ...brightnesses: number[]): void =>
    canvas.ellipse(
      centre,
      radius * share,
      radius * share,
      canvas.gradient('across', ...brightnesses.map((brightness) => indoors(china, brightness))),
    );
  shadow(canvas, centre, radius);
  ring(1, 1.08, 0.8);
  ring(0.97, 0.9, 1.03);
  ring(0.76, 0.74, 1.06);
  ring(0.69, 0.93, 0.96);
}

function food(canvas: Canvas, [x, y]: Point, radius: number): void {
  const { random } = canvas;
  const around = (reach: number): Point => {
    const [angle, distance] = [canvas.range(0, 2 * Math.PI), reach * Math.sqrt(random.next())];
    return [x + Math.cos(angle) * distance, y + Math.sin(angle) * distance];
  };
  const kinds = random.shuffle(FOODS).slice(0, 3);
  for (let layer = 0; layer < 7; layer++) {
    const [colour, size] = [random.pick(kinds), canvas.range(20, 30) - layer * 2.6];
    const pieces = times(15, () =>
      canvas.blob(around(radius * (1 - layer / 40)), size * canvas.range(0.6, 1.2), size * canvas.range(0.5, 1), 10),
    );
    canvas.shapes(
      pieces.map((piece) => piece.map(([left, top]) => [left + 3, top + 3])),
      css(BLACK),
      0.3,
    );
    canvas.shapes(pieces, indoors(colour, 0.8));
    const tops = pieces.map((piece) => piece.slice(3).map(([left, top]): Point => [left + 1, top + 1]));
    canvas.shapes(tops, indoors(colour, 1.1), 0.7);
  }
}

function ball(canvas: Canvas, [x, y]: Point, radius: number, colour: Colour): void {
  shadow(canvas, [x, y], radius);
  canvas.ellipse(
    [x, y],
    radius,
    radius * 0.95,
    canvas.gradient('outwards', ...[1.05, 1, 0.9, 0.65].map((brightness) => indoors(colour, brightness))),
  );
  canvas.ellipse(
    [x - radius / 3, y - radius / 3],
    radius / 2,
    radius / 2,
    canvas.gradient('outwards', css(WHITE, 0.45), css(WHITE, 0)),
  );
  canvas.shapes([canvas.blob([x + canvas.range(-9, 9), y + canvas.range(-9, 9)], 3, 3)], indoors([70, 60, 30]));
}
