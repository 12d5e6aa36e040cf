import fc from 'fast-check';
import sharp from 'sharp';
import { describe, expect, it } from 'vitest';
import { batchedActions } from '../../src/agents/loop/screen/batched-actions.js';
import { namedAction, parseNamedCall } from '../../src/agents/loop/screen/named-actions.js';
import { BadCall, View } from '../../src/agents/loop/screen/view.js';
import { RecentImages } from '../../src/models/recent-images.js';

const screen = { width: 1920, height: 1200 };
const view = new View(screen, { width: 640, height: 640 }, 'pixels');
const named = (input) => namedAction(parseNamedCall(input), view);

describe('coordinates', () => {
  const size = fc.record({ width: fc.integer({ min: 200, max: 4096 }), height: fc.integer({ min: 200, max: 4096 }) });
  const share = fc.double({ min: 0, max: 1, maxExcluded: true, noNaN: true });

  it('take a pixel of the picture to the part of the screen that it shows, and back', () => {
    const property = fc.property(size, size, share, share, (real, box, across, down) => {
      const seen = new View(real, box, 'pixels');
      expect(seen.size.width <= Math.min(box.width, real.width) && seen.size.height <= box.height).toBe(true);
      const point = [Math.floor(across * seen.size.width), Math.floor(down * seen.size.height)];
      const [x, y] = seen.toScreen(point);
      expect(x < real.width && y < real.height).toBe(true);
      expect(seen.fromScreen([x, y])).toEqual(point);
    });
    fc.assert(property, { seed: 11, numRuns: 500 });
  });

  it('in thousandths reach every corner', () => {
    const seen = new View(screen, screen, 'thousandths');
    expect(seen.toScreen([0, 0])).toEqual([0, 0]);
    expect(seen.toScreen([500, 250])).toEqual([960, 300]);
    expect(seen.toScreen([1000, 1000])).toEqual([1919, 1199]);
  });

  it('agree with the picture: a dot is clicked where the model sees it, and fills a zoom', async () => {
    const red = { create: { width: 9, height: 9, channels: 3, background: 'red' } };
    const png = await sharp({ create: { ...screen, channels: 3, background: 'black' } })
      .composite([{ input: red, left: 1500, top: 900 }])
      .png()
      .toBuffer();
    const reds = (picture) => sharp(picture).extractChannel('red').raw().toBuffer({ resolveWithObject: true });
    const { data, info } = await reds(await view.picture(png));
    expect([info.width, info.height]).toEqual([640, 400]);
    const at = data.indexOf(data.reduce((most, value) => Math.max(most, value)));
    const [x, y] = view.toScreen([at % 640, Math.floor(at / 640)]);
    expect([x >= 1500 && x < 1509, y >= 900 && y < 909]).toEqual([true, true]);

    const zoom = await reds(await view.picture(png, view.regionOnScreen([500, 300, 502, 302])));
    expect([zoom.info.width, zoom.info.height]).toEqual([400, 400]);
    expect(zoom.data.every((value) => value > 250)).toBe(true);
  });
});

describe('named actions', () => {
  it.each([
    [{ action: 'left_click' }, { type: 'click' }],
    [
      { action: 'left_click', coordinate: '[10, 20]', text: null },
      { type: 'click', x: 31, y: 61 },
    ],
    [
      { action: 'right_click', coordinate: ['10', 20.5], key: 'ctrl' },
      { type: 'click', x: 31, y: 61, button: 'right', keys: 'ctrl' },
    ],
    [
      { action: 'middle_click', text: 'shift' },
      { type: 'click', button: 'middle', keys: 'shift' },
    ],
    [{ action: 'double_click' }, { type: 'click', count: 2 }],
    [{ action: 'triple_click' }, { type: 'click', count: 3 }],
    [
      { action: 'mouse_move', coordinate: [0, 0] },
      { type: 'move', x: 1, y: 1 },
    ],
    [
      { action: 'left_click_drag', start_coordinate: [1, 1], coordinate: [2, 2] },
      {
        type: 'drag',
        path: [
          [4, 4],
          [7, 7],
        ],
      },
    ],
    [{ action: 'left_mouse_down' }, { type: 'press' }],
    [{ action: 'left_mouse_up' }, { type: 'release' }],
    [
      { action: 'scroll', scroll_direction: 'up', scroll_amount: 3 },
      { type: 'scroll', direction: 'up', amount: 3 },
    ],
    [
      { action: 'type', text: '[1, 2]' },
      { type: 'type', text: '[1, 2]' },
    ],
    [
      { action: 'key', text: 'Down', repeat: 4 },
      { type: 'key', keys: 'Down', repeat: 4 },
    ],
    [
      { action: 'hold_key', text: 'shift', duration: 2 },
      { type: 'key', keys: 'shift', seconds: 2 },
    ],
    [
      { action: 'wait', duration: 0.5 },
      { type: 'wait', seconds: 0.5 },
    ],
    [
      { action: 'zoom', region: [0, 0, 640, 400] },
      { type: 'screenshot', region: [1, 1, 1919, 1199] },
    ],
  ])('reads %j', (call, action) => {
    expect(named(call)).toEqual(action);
  });

  it.each([
    [{ action: 'left_click', coordinate: [700, 10] }, /outside the screen.*640, 400/],
    [{ action: 'left_click', coordinate: [5] }, /coordinate/],
    [{ action: 'type' }, /type needs text/],
    [{ action: 'zoom', region: [50, 50, 10, 10] }, /top left corner/],
    [{ action: 'launch' }, /left_click/],
    ['{"action": ', /not valid/],
  ])('says what is wrong with %j', (call, message) => {
    expect(() => named(call)).toThrow(message);
  });
});

describe('batches', () => {
  it('reads every action', () => {
    const at = { x: 10, y: 20 };
    const there = { x: 31, y: 61 };
    const actions = [
      { type: 'click', button: 'wheel', ...at, keys: ['CTRL', 'SHIFT'] },
      { type: 'double_click', ...at, keys: null },
      { type: 'move', ...at },
      { type: 'drag', path: [at, { x: 0, y: 0 }] },
      { type: 'scroll', ...at, scroll_x: -20, scroll_y: 540 },
      { type: 'keypress', keys: ['CTRL', ' '] },
      { type: 'wait' },
    ];
    expect(batchedActions({ actions }, view)).toEqual([
      { type: 'click', ...there, button: 'middle', keys: 'CTRL+SHIFT' },
      { type: 'click', ...there, count: 2 },
      { type: 'move', ...there },
      {
        type: 'drag',
        path: [
          [31, 61],
          [1, 1],
        ],
      },
      { type: 'scroll', ...there, direction: 'down', amount: 5 },
      { type: 'scroll', ...there, direction: 'left', amount: 1 },
      { type: 'key', keys: 'CTRL+space' },
      { type: 'wait', seconds: 2 },
    ]);
  });

  it.each([[[]], [[{ type: 'wait' }, { type: 'pinch' }]]])('refuses %j whole', (actions) => {
    expect(() => batchedActions({ actions }, view)).toThrow(BadCall);
  });
});

it('prunes images in batches, and never one that is yet to be seen', () => {
  const images = new RecentImages(2);
  const kept = new Set();
  let next = 0;
  const sizes = [1, 1, 1, 1, 1, 6, 1].map((count) => {
    const ids = Array.from({ length: count }, () => next++);
    for (const id of ids) kept.add(id);
    images.add(ids.map((id) => () => kept.delete(id)));
    return kept.size;
  });
  expect(sizes).toEqual([1, 2, 3, 2, 3, 6, 2]);
  expect([...kept]).toEqual([10, 11]);
});
