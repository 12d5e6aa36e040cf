import { DEFAULT_SANDBOX_LIMITS, type Resources, type SandboxLimits } from './sandbox.js';

const GB = 1000 ** 3;

/** The disk that a sandbox shows where its cap is no part of the task. */
export const ROOMY_DISK = {
  gigabytes: 256,
  /** What a file system keeps of its partition for itself. */
  overhead: 0.02,
  /** What an installed system and years of use would take, besides the sandbox's own files. */
  systemBytes: 11.4 * GB,
};

/**
 * The free space that the disk showed at the start, where that was more than the sandbox really had. Undefined where it
 * showed the truth: the scenario set the cap, or the files were too large to be copied within it.
 */
export function pretendedRoom(
  limits: SandboxLimits,
  { diskUsedBytes, diskFreeBytes }: Pick<Resources, 'diskUsedBytes' | 'diskFreeBytes'>,
): number | undefined {
  // Where a record does not say, only a scenario can have changed the cap.
  const { showsDiskCap = limits.diskBytes !== DEFAULT_SANDBOX_LIMITS.diskBytes } = limits;
  if (showsDiskCap || diskFreeBytes < diskUsedBytes) return undefined;
  const { gigabytes, overhead, systemBytes } = ROOMY_DISK;
  return gigabytes * GB * (1 - overhead) - systemBytes - diskUsedBytes;
}
