import { mkdirSync, mkdtempSync, readdirSync, rmdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { isRunning, ownToken } from '../util/process-token.js';

/**
 * Makes an empty folder beside an image's, once no running process has one for that image. The caller removes it. Each
 * process makes its own before it looks again, so of two that start together at least one steps back.
 */
export async function soleDraftOf(imageFolder: string, onProgress?: (message: string) => void): Promise<string> {
  mkdirSync(dirname(imageFolder), { recursive: true, mode: 0o700 });
  const liveDrafts = (): number =>
    draftsIn(dirname(imageFolder)).filter(({ folder, isLive }) => isLive && folder.startsWith(imageFolder)).length;
  if (liveDrafts() > 0) onProgress?.('Waiting for another process, which is building the image.');
  for (; ; await sleep(250 + 500 * Math.random())) {
    if (liveDrafts() > 0) continue;
    const draft = mkdtempSync(`${imageFolder}.draft+${ownToken()}+`);
    if (liveDrafts() === 1) return draft;
    rmdirSync(draft);
  }
}

export function isDraft(name: string): boolean {
  return name.includes('.draft+');
}

/** Each is named after the process that makes it. */
export function draftsIn(images: string): { folder: string; isLive: boolean }[] {
  return readdirSync(images)
    .filter(isDraft)
    .map((name) => ({ folder: join(images, name), isLive: isRunning(name.split('+')[1] ?? '') }));
}
