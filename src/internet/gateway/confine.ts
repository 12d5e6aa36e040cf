import { type Dialect, isJson, type Json, objectsIn } from './dialect.js';

const LEFT_OUT = '[Left out: only content that is sent with the request can be read.]';
const CONVERSATION_FIELDS = ['messages', 'input', 'system', 'instructions'];
/** Where an item of a conversation holds more of them. A tool's own arguments are never entered. */
const NESTING_FIELDS = ['content', 'output', 'source'];
const ADDRESS_FIELDS = ['image_url', 'file_url', 'video_url', 'audio_url'];
const HOSTED_PARTS = /^(container_upload$|mcp_)/;

/**
 * The request as the provider may see it: for one model, and with nothing that makes the provider run a tool, fetch an
 * address or open a file of the account.
 */
export function confine(request: Json, dialect: Dialect, model: string): Json {
  const confined: Json = { model };
  for (const field of dialect.fields.filter((name) => name in request))
    confined[field] = CONVERSATION_FIELDS.includes(field) ? confineContent(request[field], dialect) : request[field];
  const offered = objectsIn(request.tools);
  const tools = localTools(offered, dialect);
  if ('tools' in request) confined.tools = tools;
  if (tools.length === offered.length) return confined;
  // The choice may name a tool that is gone, and some servers reject an empty list.
  return { ...confined, tools: tools.length > 0 ? tools : undefined, tool_choice: undefined };
}

function localTools(tools: unknown, dialect: Dialect): Json[] {
  return objectsIn(tools)
    .filter(dialect.isLocalTool)
    .map((tool) => ('tools' in tool ? { ...tool, tools: localTools(tool.tools, dialect) } : tool));
}

function confineContent(value: unknown, dialect: Dialect): unknown {
  if (Array.isArray(value)) return value.map((item: unknown) => confineContent(item, dialect));
  if (!isJson(value)) return value;
  if (pointsOutside(value, dialect)) return dialect.textPart(LEFT_OUT);
  const item = { ...value };
  for (const field of NESTING_FIELDS) if (field in item) item[field] = confineContent(item[field], dialect);
  if ('tools' in item) item.tools = localTools(item.tools, dialect);
  return item;
}

function pointsOutside(part: Json, dialect: Dialect): boolean {
  const { type, source, file, file_id, tool } = part;
  if (type === 'tool_addition' && isJson(tool))
    return isJson(tool.definition) ? !dialect.isLocalTool(tool.definition) : tool.type !== 'tool_reference';
  if (HOSTED_PARTS.test(String(type)) || file_id || (isJson(file) && file.file_id)) return true;
  if (isJson(source) && (source.type === 'url' || source.type === 'file')) return true;
  return ADDRESS_FIELDS.some((field) => {
    const given = part[field];
    const address = isJson(given) ? given.url : given;
    return address !== undefined && address !== null && !String(address).startsWith('data:');
  });
}
