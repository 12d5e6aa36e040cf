import { Argument, type Command } from 'commander';
import { jsonSchemaOf, SCHEMA_NAMES, type SchemaName } from '../../catalog/json-schema.js';
import { EXIT } from '../options.js';
import { print } from '../terminal.js';

export function defineSchema(command: Command): Command {
  return command
    .description("print the JSON Schema of a scenario's or a persona's files, for an editor")
    .addArgument(new Argument('[kind]', 'the kind of file').choices(SCHEMA_NAMES).default('scenario'));
}

export async function schema(name: SchemaName): Promise<number> {
  await print(JSON.stringify(jsonSchemaOf(name), null, 2));
  return EXIT.done;
}
