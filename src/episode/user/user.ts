import type { Grounds } from '../../core/answers.js';

/** Something that the user says. */
export interface Words {
  text: string;
  grounds?: Grounds;
}

/** What they make of a reply: they answer it as a question, go on with another turn, or have no more to say. */
export type Reaction = { answer: Words } | { turn: Words } | undefined;

/** The person who gave the instruction. Both methods reject only where a model that plays them has failed. */
export interface User {
  answer(question: string): Promise<Words>;
  react(reply: string): Promise<Reaction>;
}

/** They give up on an agent that only ever asks. */
export const MAX_CLOSING_QUESTIONS = 2;
