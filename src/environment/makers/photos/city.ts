import { box, type Canvas, css, HEIGHT, type Point, times, WIDTH } from './canvas.js';
import type { Finish } from './develop.js';
import type { Colour } from './light.js';

const WALLS: Colour[] = [
  [150, 96, 76],
  [190, 174, 146],
  [128, 126, 124],
  [206, 198, 182],
  [122, 84, 68],
  [164, 146, 120],
];
const SHOPS: Colour[] = [
  [40, 62, 54],
  [96, 36, 36],
  [36, 46, 72],
  [48, 46, 44],
  [190, 184, 168],
];
const GLASS: Colour = [38, 46, 56];
const ASPHALT: Colour = [88, 88, 92];
const EYE_HEIGHT = 1.7;
const FOCAL_LENGTH = 560;
const STREET_END = 130;

/** Where a point shows that lies so many metres to the right, above the road and ahead. */
type View = (right: number, up: number, ahead: number) => Point;

/** A street, seen along its length. */
export function city(canvas: Canvas): Finish {
  const [centre, horizon] = [canvas.range(200, 520), canvas.range(350, 430)];
  const view: View = (right, up, ahead) => [
    centre + (right * FOCAL_LENGTH) / ahead,
    horizon + ((EYE_HEIGHT - up) * FOCAL_LENGTH) / ahead,
  ];
  for (let tower = 0; tower < 9; tower++) {
    const height = canvas.range(30, 150);
    const outline = box(centre + canvas.range(-130, 100), horizon - height, canvas.range(18, 46), height + 10);
    canvas.shapes([outline], canvas.paint(canvas.random.pick(WALLS), 0.7 - tower * 0.035, 0.7));
  }
  canvas.shapes(
    [box(0, horizon + 5, WIDTH, HEIGHT)],
    canvas.gradient('down', canvas.paint(ASPHALT, 0.3), canvas.paint(ASPHALT, 0, 0.7), canvas.paint(ASPHALT)),
  );
  const strip = (from: number, to: number, near: number, far: number): Point[] => [
    view(from, 0, near),
    view(to, 0, near),
    view(to, 0, far),
    view(from, 0, far),
  ];
  const [left, right] = [-canvas.range(4, 10), canvas.range(4, 10)];
  const middle = (left + right) / 2;
  canvas.shapes(
    [strip(left, left + 2, 2, STREET_END), strip(right - 2, right, 2, STREET_END)],
    canvas.paint([140, 134, 126], 0.05),
  );
  canvas.shapes(
    times(14, (dash) => strip(middle - 0.06, middle + 0.06, 3 + dash * 6, 6 + dash * 6)),
    canvas.paint([215, 212, 200]),
    0.7,
  );
  const sunlit = canvas.random.pick([left, right]);
  for (const side of [left, right]) {
    const storeys = canvas.random.between(2, 5);
    for (let far = STREET_END; far > 3; ) {
      const near = Math.max(3, far - canvas.range(6, 13));
      building(canvas, view, {
        side,
        near,
        far,
        storeys: storeys + canvas.random.between(0, 1),
        brightness: side === sunlit ? 1.05 : 0.6,
      });
      far = near;
    }
  }
  for (const side of [left + 1.7, right - 1.7]) streetLife(canvas, view, side);
  return { horizon, fray: 0.25, mottle: 0.1, grit: 0.1, ground: 0.04 };
}

interface Plot {
  side: number;
  near: number;
  far: number;
  storeys: number;
  brightness: number;
}

function building(canvas: Canvas, view: View, { side, near, far, storeys, brightness }: Plot): void {
  const wall = canvas.random.pick(WALLS);
  const [height, distance] = [storeys * 3 + canvas.range(0.8, 1.8), near / 330];
  const panel = (from: number, to: number, bottom: number, top: number): Point[] => [
    view(side, bottom, from),
    view(side, top, from),
    view(side, top, to),
    view(side, bottom, to),
  ];
  const shade = (share: number): string => canvas.paint(wall, distance, brightness * share);
  const back = side + Math.sign(side) * 12;
  canvas.shapes(
    [[view(side, 0, near), view(side, height, near), view(back, height, near), view(back, 0, near)]],
    canvas.paint(wall, distance, 0.75),
  );
  canvas.shapes([panel(near, far, 0, height)], canvas.gradient('down', shade(1.1), shade(0.95), shade(0.65)));
  canvas.shapes([panel(near, far, height - 0.5, height - 0.2), panel(near, near + 0.15, 0, height)], shade(0.55));
  canvas.shapes(
    [panel(near + 0.3, far - 0.3, 0.1, 3.1)],
    canvas.paint(canvas.random.pick(SHOPS), distance, brightness),
  );

  const bays = Math.max(1, Math.round((far - near) / 2.4));
  const windows = (margin: number): Point[][] =>
    times(storeys * bays, (index) => {
      const [storey, middle] = [Math.floor(index / bays), near + (((index % bays) + 0.5) * (far - near)) / bays];
      const half = (storey === 0 ? 0.85 : 0.5) + margin;
      return panel(
        middle - half,
        middle + half,
        storey * 3 + (storey === 0 ? 0.5 : 1) - margin,
        storey * 3 + 2.5 + margin,
      );
    });
  if (near < 60) canvas.shapes(windows(0.1).slice(bays), canvas.paint([214, 208, 196], distance, brightness));
  const panes = canvas.random.shuffle(windows(0));
  canvas.shapes(panes, canvas.paint(GLASS, distance));
  canvas.shapes(panes.slice(0, panes.length / 3), css(canvas.light.haze), 0.3);
}

/** Lamp posts and passers-by along a kerb. */
function streetLife(canvas: Canvas, view: View, kerb: number): void {
  const upright = (right: number, ahead: number, half: number, bottom: number, top: number): Point[] => [
    view(right - half, bottom, ahead),
    view(right - half, top, ahead),
    view(right + half, top, ahead),
    view(right + half, bottom, ahead),
  ];
  const lamps = times(5, (index) => 11 + index * 19 + kerb / 2);
  canvas.shapes(
    lamps.flatMap((ahead) => [upright(kerb, ahead, 0.05, 0, 5), upright(kerb, ahead, 0.16, 5, 5.4)]),
    canvas.paint([34, 36, 38]),
  );
  for (const ahead of times(canvas.random.between(1, 6), () => canvas.range(20, 70)).sort((a, b) => b - a)) {
    const [right, metre] = [kerb + Math.sign(kerb) * canvas.range(0.3, 1.2), FOCAL_LENGTH / ahead];
    canvas.shapes(
      [upright(right - 0.1, ahead, 0.07, 0, 0.9), upright(right + 0.1, ahead, 0.07, 0.08, 0.9)],
      canvas.paint(GLASS, 0, 0.7),
    );
    canvas.ellipse(view(right, 1.12, ahead), 0.25 * metre, 0.42 * metre, canvas.paint(canvas.random.pick(SHOPS)));
    canvas.ellipse(view(right, 1.62, ahead), 0.1 * metre, 0.12 * metre, canvas.paint([110, 84, 66]));
  }
}
