/** A command line or, of a daemon that sets its title, only its name: the rest says how it was started. */
export function programOf(command: string): string {
  return command.replace(/^([\w-]+): .*/s, '$1');
}
