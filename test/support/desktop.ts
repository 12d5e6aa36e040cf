/** Screen actions, briefly. */
export const click = (x, y, more = {}) => ({ type: 'click', x, y, ...more });
export const key = (keys, more = {}) => ({ type: 'key', keys, ...more });
export const type = (text) => ({ type: 'type', text });
export const window = (title) => ({ type: 'wait', window: title });

export const APPLICATIONS = ['Thunar', 'Chromium', 'Thunderbird', 'Writer', 'Calc', 'Impress', 'Mousepad', 'Terminal'];

/** Clicks an application's icon in the panel, and waits for its window. */
export const launch = (name) => [click(26 + 44 * APPLICATIONS.indexOf(name), 778), window(name)];

export const failedSteps = ({ steps }) =>
  steps.filter(({ exitCode }) => exitCode !== 0).map(({ index, output }) => `${index}: ${output}`);
