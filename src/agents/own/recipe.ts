import type { Price } from '../../core/agent.js';
import type { AgentIdentity } from '../../core/episode.js';

/** Where and how an agent of the user's own is started. */
export interface Launch {
  /** The folder in which the sweep was started. */
  folder: string;
  /** How long the module may take to load, or the command to connect. */
  startSeconds: number;
}

export type OwnProgram = { type: 'module'; file: string } | { type: 'mcp'; command: string };

export interface OwnRecipe extends Launch {
  kind: 'own';
  program: OwnProgram;
  /** The hash of each file of its code, by path, as it was when the identity was taken. */
  sources: Record<string, string>;
  /** How long it may leave the desk alone before it is taken to have hung. */
  silenceSeconds: number;
  /** Whether a price or a token limit depends on the agent's reports. */
  mustReportTokens: boolean;
  price?: Price;
}

/** What is learnt of a program before the sweep. */
export interface Identified extends Pick<OwnRecipe, 'program' | 'sources'> {
  identity: Pick<AgentIdentity, 'kind' | 'code' | 'tools' | 'settings'>;
}
