// The same few moves in each form of the computer tool, as a model would give them. Each takes a turn's moves to its calls.

const named = {
  look: () => ({ action: 'screenshot' }),
  click: (x, y) => ({ action: 'left_click', coordinate: [x, y] }),
  type: (text) => ({ action: 'type', text }),
  key: (text) => ({ action: 'key', text }),
};
const batched = {
  look: () => ({ type: 'screenshot' }),
  click: (x, y) => ({ type: 'click', button: 'left', x, y }),
  type: (text) => ({ type: 'type', text }),
  key: (text) => ({ type: 'keypress', keys: text.toUpperCase().split('+') }),
};

export const asFunctions = (moves) => moves.map((move) => ['computer', move]);
export const asToolset = (moves) => moves.map(({ action, ...input }) => [action, input, { toolset_name: 'computer' }]);
export const asBatch = (actions, more = {}) => [['computer_call', { actions, ...more }]];

const form = (provider, computerTool, moves, calls, options = {}) => ({
  name: `${provider} with ${computerTool}`,
  provider,
  options: { computerTool, ...options },
  calls,
  ...moves,
});

export const FORMS = [
  form('anthropic', 'computer_toolset_20260801', named, asToolset),
  form('openai', 'computer', batched, asBatch),
  form('compatible', 'function', named, asFunctions, { coordinates: 'thousandths' }),
  form('anthropic', 'computer_20251124', named, asFunctions),
  form('anthropic', 'computer_20250124', named, asFunctions),
  form('anthropic', 'computer_20241022', named, asFunctions),
  form('anthropic', 'function', named, asFunctions),
  form('openai', 'computer_use_preview', batched, (moves) => moves.map((action) => ['computer_call', { action }])),
  form('openai', 'function', named, asFunctions),
];

/** The PNG files in a request, oldest first, without the stand-ins for pruned ones. */
export function imagesIn(request) {
  return [...JSON.stringify(request).matchAll(/iVBORw0KGgo[\w+/=]+/g)]
    .map(([data]) => Buffer.from(data, 'base64'))
    .filter((png) => png.readUInt32BE(16) > 32);
}

export const sizeOf = (png) => [png.readUInt32BE(16), png.readUInt32BE(20)];
