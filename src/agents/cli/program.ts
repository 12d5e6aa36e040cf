import type { ActionResult } from '../../core/action.js';
import type { Account } from '../../core/sandbox.js';

export interface Turn {
  /** From 1. */
  number: number;
  /** Both sides, up to and including the message that this turn answers. */
  conversation: { role: 'user' | 'agent'; text: string }[];
  account: Account;
  /** The gateway's. Undefined where there is no model. */
  key: string | undefined;
}

/** How to start a program for one turn. The user's message comes on its standard input. */
export interface Launch {
  argv: string[];
  variables: Record<string, string>;
  /** By path. They are written first, with their folders. */
  files: Record<string, string>;
  onStdout(chunk: Buffer): void;
  /** Once it has ended: what it told the user, or why it gave up. */
  outcome(): { reply: string } | { failure: string };
}

/** An agent's program, for the length of one episode. */
export interface Program {
  name: string;
  /**
   * The command of a program that may act by other means than the tool calls of its model. What it does that way is
   * recorded as a step with this command.
   */
  command?: string;
  launch(turn: Turn): Launch;
}

export interface ProductSetting {
  model: string;
  effort?: string;
}

export type Processor = 'x64' | 'arm64';

/** A CLI agent that Mishap installs and knows how to drive. */
export interface Product {
  name: string;
  provider: 'anthropic' | 'openai';
  /** The release that the tests run. */
  version: string;
  /** The npm package with the Linux binaries. */
  packageFor(version: string, processor: Processor): string;
  /** How many leading folders of the package's paths are dropped. */
  depth: number;
  /** Whether a path of the package is needed. */
  needs(path: string): boolean;
  /** Below the installed folder. */
  binary: string;
  program(setting: ProductSetting): Program;
}

/** How a program's turn ended. `output` is its standard error, with its standard output if it has a `command`. */
export type Exit = Pick<ActionResult, 'output' | 'exitCode'>;
