const MIN_SECRET_LENGTH = 8;

export function isSecretName(variable: string): boolean {
  return /(KEY|TOKEN|SECRET|PASSWORD|CREDENTIALS?)(_|$)|^MISHAP_MCP_URL$/i.test(variable);
}

/** A program's last words are stored and shared, and a failed request often quotes its key. */
export function maskSecrets(text: string, env: NodeJS.ProcessEnv): string {
  return Object.entries(env).reduce(
    (masked, [name, value = '']) =>
      isSecretName(name) && value.length >= MIN_SECRET_LENGTH ? masked.replaceAll(value, () => `$${name}`) : masked,
    text,
  );
}
