import type { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import type { CallToolResult, ToolAnnotations } from '@modelcontextprotocol/sdk/types.js';
import { z } from 'zod';
import { credentialsOf } from '@/lib/session/connection/credentials';
import { counted } from '@/lib/values/counted';
import { stringifyExact } from '@/lib/values/exactJson';
import { Failed, failureOf } from '@/lib/values/failure';
import { redact } from '@/lib/values/secrets/redact';
import type { OpenHost } from '../host/openHost';
import { describeFailure } from '../terminal/describeFailure';
import { Handles } from './Handles';

/** The most characters in one answer. */
export const MAX_ANSWER = 20_000;

export type OpenApi = Awaited<ReturnType<OpenHost['readModel']>>;

interface Tool<Shape extends z.ZodRawShape> {
  description: string;
  input: Shape;
  /** Absent for a tool that only reads. */
  writes?: ToolAnnotations;
  /** Gives text, or a value to send as JSON. */
  run(input: z.infer<z.ZodObject<Shape>>, api: OpenApi): Promise<unknown>;
}

/** What all tools share: the API, and answers that are exact, bounded and free of credentials. */
export class Toolbox {
  readonly opened: OpenHost;
  readonly #server: McpServer;
  readonly #rests = new Handles<string>('token');
  #api: Promise<OpenApi> | undefined;

  constructor(server: McpServer, opened: OpenHost) {
    this.#server = server;
    this.opened = opened;
    this.add('read_more', {
      description: 'Gives the next part of an answer that was cut short.',
      input: { token: z.string().describe('From the end of that answer') },
      run: async ({ token }) => this.#rests.get(token),
    });
  }

  add<Shape extends z.ZodRawShape>(name: string, { description, input, writes, run }: Tool<Shape>): void {
    const annotations = writes ? { readOnlyHint: false, ...writes } : { readOnlyHint: true };
    // Strict, as a filter under a misspelt name must not pass for no filter.
    const inputSchema: z.ZodType = z.strictObject(input);
    this.#server.registerTool(name, { description, inputSchema, annotations }, async (given: unknown) => {
      try {
        const answer = await run(given as z.infer<z.ZodObject<Shape>>, await this.#currentApi());
        return await this.#answer(typeof answer === 'string' ? answer : stringifyExact(answer));
      } catch (error) {
        return { ...(await this.#answer(describeFailure(failureOf(error)))), isError: true };
      }
    });
  }

  /** Has a person confirm a write through the client. Throws if the client has no way to ask one. */
  async askPerson(question: string): Promise<boolean> {
    const { server } = this.#server;
    const { name } = this.opened.host;
    if (!server.getClientCapabilities()?.elicitation) {
      const message = `${name} is production, so a person must confirm each write, and this client cannot ask one. Nothing was sent.`;
      throw new Failed({ kind: 'refused', message });
    }
    const confirm = { type: 'boolean', title: `Write to ${name}`, default: false } as const;
    const { action, content } = await server.elicitInput(
      {
        message: `${name} is production. ${question}`,
        requestedSchema: { type: 'object', properties: { confirm }, required: ['confirm'] },
      },
      { timeout: 10 * 60_000 },
    );
    return action === 'accept' && content?.confirm === true;
  }

  /** The schema is read at the first call, so a host that is down at the start can be tried again. */
  async #currentApi(): Promise<OpenApi> {
    const { session, host, readModel } = this.opened;
    this.#api ??= readModel().catch((error: unknown) => {
      this.#api = undefined;
      throw error;
    });
    const api = await this.#api;
    return { ...api, model: (await session.store.readModel(host)) ?? api.model };
  }

  async #answer(whole: string): Promise<CallToolResult> {
    const text = redact(whole, await credentialsOf(this.opened.session.store, this.opened.host));
    if (text.length <= MAX_ANSWER) return { content: [{ type: 'text', text }] };
    // Never between the two halves of a character.
    const part = text.slice(0, MAX_ANSWER).replace(/[\ud800-\udbff]$/, '');
    const rest = text.slice(part.length);
    const note = `Cut short: ${counted(rest.length, 'more character')}. Ask for less, or call read_more with the token ${this.#rests.add(rest)}.`;
    return { content: [part, note].map((piece) => ({ type: 'text', text: piece })) };
  }
}
