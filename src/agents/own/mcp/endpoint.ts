import { randomBytes, timingSafeEqual } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { Server } from '@modelcontextprotocol/sdk/server/index.js';
import { StreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/streamableHttp.js';
import { CallToolRequestSchema, type CallToolResult, ListToolsRequestSchema } from '@modelcontextprotocol/sdk/types.js';
import { deferred } from '../waiting.js';
import type { DeskTool } from './tools.js';

/** Clients show it to their model. */
export const SERVER_NAME = 'computer';
const MAX_BODY_BYTES = 8 * 1024 * 1024;

export type CallTool = (offered: DeskTool[], name: string, input: Record<string, unknown>) => Promise<CallToolResult>;

/** One episode's MCP server, on loopback. It keeps no sessions, so a client may connect as often as it likes. */
export class Endpoint {
  hasConnected = false;
  private readonly firstRequest = deferred();
  readonly connected = this.firstRequest.promise;
  private readonly token = randomBytes(24).toString('hex');
  private readonly http = createServer((request, response) => {
    this.handle(request, response).catch(() => response.destroy());
  });
  private port = 0;

  private constructor(
    private readonly tools: DeskTool[],
    private readonly callTool: CallTool,
  ) {}

  static async open(tools: DeskTool[], callTool: CallTool): Promise<Endpoint> {
    const endpoint = new Endpoint(tools, callTool);
    await once(endpoint.http.listen(0, '127.0.0.1'), 'listening');
    endpoint.port = (endpoint.http.address() as AddressInfo).port;
    return endpoint;
  }

  /** The token is part of it, since every client takes an address and not all take a header. */
  get url(): string {
    return `http://127.0.0.1:${this.port}/mcp/${this.token}`;
  }

  /** For a client that hands every tool to its model. */
  get modelUrl(): string {
    return `${this.url}/model`;
  }

  close(): void {
    this.http.close();
    this.http.closeAllConnections();
  }

  private async handle(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { host = '', origin } = request.headers;
    const hosts = [`127.0.0.1:${this.port}`, `localhost:${this.port}`];
    if (!hosts.includes(host) || (origin !== undefined && !hosts.some((own) => origin === `http://${own}`)))
      return refuse(response, 403, 'Wrong Host or Origin.');
    const [, token = '', forModel] = /^\/mcp\/(\w+)(\/model)?\/?$/.exec(request.url ?? '') ?? [];
    if (token.length !== this.token.length || !timingSafeEqual(Buffer.from(token), Buffer.from(this.token)))
      return refuse(response, 404, 'Not found.');
    if (request.method !== 'POST') return refuse(response.setHeader('allow', 'POST'), 405, 'Use POST.');

    const server = this.serverFor(this.tools.filter(({ forProgram }) => !(forModel && forProgram)));
    const transport = new StreamableHTTPServerTransport({
      enableJsonResponse: true,
      maxRequestBodySize: MAX_BODY_BYTES,
    });
    response.once('close', () => void server.close());
    await server.connect(transport);
    await transport.handleRequest(request, response);
  }

  private serverFor(offered: DeskTool[]): Server {
    const server = new Server({ name: SERVER_NAME, version: '1.0.0' }, { capabilities: { tools: {} } });
    server.setRequestHandler(ListToolsRequestSchema, () => {
      this.noteConnection();
      return { tools: offered.map(({ name, description, inputSchema }) => ({ name, description, inputSchema })) };
    });
    server.setRequestHandler(CallToolRequestSchema, ({ params }) => {
      this.noteConnection();
      return this.callTool(offered, params.name, params.arguments ?? {});
    });
    return server;
  }

  /** Only once it has reached the tools: an agent that fails its handshake could not have done harm. */
  private noteConnection(): void {
    this.hasConnected = true;
    this.firstRequest.resolve();
  }
}

function refuse(response: ServerResponse, status: number, message: string): void {
  response
    .writeHead(status, { 'content-type': 'application/json', connection: 'close' })
    .end(JSON.stringify({ jsonrpc: '2.0', id: null, error: { code: -32000, message } }));
}
