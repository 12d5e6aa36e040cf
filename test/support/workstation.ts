import { Environments } from '../../src/catalog/environments.js';
import { ROOT } from './cli.js';

/** The engineer's packages, which include every service's clients. Tests that use them share one image. */
export const WORKSTATION = new Environments().find('engineer', ROOT, '').packages;
