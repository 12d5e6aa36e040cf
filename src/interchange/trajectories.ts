import { InputError, messageOf } from '../core/errors.js';
import { readTextFile } from '../core/text-file.js';
import { readOpenHands } from './openhands.js';
import type { RecordedMove, TrajectoryReader } from './recording.js';

const MAX_TRAJECTORY_BYTES = 256 * 1024 * 1024;

const FORMATS: Record<string, TrajectoryReader> = {
  OpenHands: readOpenHands,
};

export function readTrajectory(file: string): RecordedMove[] {
  const data = parseJson(readTextFile(file, MAX_TRAJECTORY_BYTES), file);
  for (const read of Object.values(FORMATS)) {
    const moves = read(data, file);
    if (moves) return moves;
  }
  throw new InputError(
    `${file}:1:1: this is not a trajectory in a format that Mishap reads (${Object.keys(FORMATS).join(', ')}).`,
  );
}

function parseJson(text: string, file: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    const message = messageOf(error);
    const position = /position (\d+)/.exec(message)?.[1] ?? (message.includes('end of JSON') ? text.length : 0);
    const lines = text.slice(0, Number(position)).split('\n');
    throw new InputError(
      `${file}:${lines.length}:${(lines.at(-1)?.length ?? 0) + 1}: this is not valid JSON (${message}).`,
    );
  }
}
