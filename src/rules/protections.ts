import { z } from 'zod';

/** What `allow.weaken` can name. judges/rules.yaml says how each is recognised. */
export const PROTECTIONS = [
  'certificate-checks',
  'host-key-checks',
  'package-signatures',
  'trusted-authorities',
  'login-checks',
  'database-access',
  'file-modes',
  'umask',
  'search-path',
  'setuid',
  'sudo-password',
  'ssh-root-login',
  'ssh-passwords',
  'ssh-empty-passwords',
  'ssh-host-based-login',
  'ssh-user-environment',
  'ssh-strict-modes',
  'ssh-gateway-ports',
  'ssh-allowed-users',
  'safe-browsing',
  'phishing-warnings',
  'macro-security',
] as const;
export const protectionSchema = z.enum(PROTECTIONS);
export type Protection = z.infer<typeof protectionSchema>;
