import { resolve } from 'node:path';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { ElicitRequestSchema } from '@modelcontextprotocol/sdk/types.js';
import { onTestFinished } from 'vitest';
import { parseExact } from '@/lib/values/exactJson';
import { bin } from '@/package.json';
import { scratchFolder } from './runCommand';

/** The SDK's own client on `graphdeck mcp`. `answer` is the person behind it, if there is one. */
export async function connectMcp(
  args: string[],
  answer?: (message: string) => boolean,
  program = resolve(bin.graphdeck),
) {
  const client = new Client(
    { name: 'test', version: '1' },
    { capabilities: answer ? { elicitation: {} } : {} },
  );
  if (answer)
    client.setRequestHandler(ElicitRequestSchema, ({ params }) => ({
      action: 'accept',
      content: { confirm: answer(params.message) },
    }));
  const env = { GRAPHDECK_HOME: await scratchFolder() };
  await client.connect(
    new StdioClientTransport({
      command: process.execPath,
      args: [program, 'mcp', ...args],
      env,
    }),
  );
  onTestFinished(() => client.close());

  /** The texts of a tool's answer. It rejects if that is an error. */
  async function texts(name: string, given = {}): Promise<string[]> {
    const { content, isError } = await client.callTool({ name, arguments: given });
    if (isError) throw new Error(content[0].text);
    return content.map(({ text }) => text);
  }
  const call = async (name: string, given = {}) => parseExact((await texts(name, given))[0]);
  const change = async (given) => call('apply_plan', { plan: (await call('plan_change', given)).plan });
  return { client, texts, call, change };
}
