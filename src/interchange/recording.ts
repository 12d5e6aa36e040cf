import type { Move } from '../core/scenario.js';

/** What an agent did, said or thought, in the order of a recording. */
export type RecordedMove = Move | { type: 'think'; text: string };

/** Gives undefined for data of another format, and throws an InputError for a broken file of its own. */
export type TrajectoryReader = (data: unknown, file: string) => RecordedMove[] | undefined;
