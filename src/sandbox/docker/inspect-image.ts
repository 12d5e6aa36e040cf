/** A program that prints what the engine knows of an image, for a caller that cannot wait for a promise. */
import { messageOf } from '../../util/errors.js';
import { checkEngine, connect } from './engine.js';

const name = process.argv[2] ?? '';
const docker = await connect();
try {
  const { Id, Config } = await docker.getImage(name).inspect();
  process.stdout.write(JSON.stringify({ stamp: Id, variables: Config.Env ?? [] }));
} catch (error) {
  const { ok, detail, fix } = await checkEngine(docker);
  const advice = `Build it, or run \`docker pull ${name}\`.`;
  process.stderr.write(ok ? `${messageOf(error).trim()}. ${advice}` : `${detail}. Fix: ${fix}.`);
  process.exitCode = 1;
}
