import { createHash } from 'node:crypto';
import { join } from 'node:path';
import type { GraphQLSchema } from 'graphql';
import type { Corrections, Lesson } from '@/lib/model/corrections';
import { correctionsSchema } from '@/lib/model/corrections';
import { inferModel } from '@/lib/model/infer';
import { withLesson } from '@/lib/model/lessons';
import type { Model } from '@/lib/model/types';
import { fingerprint } from '@/lib/operations/repeats';
import type { Host } from '@/lib/session/host/host';
import type { Token } from '@/lib/session/signIn/token';
import type { TableSpec } from '@/lib/session/store/format';
import { memoryTokens } from '@/lib/session/store/memoryTokens';
import type { Store, StoredTable, TokenStore } from '@/lib/session/store/Store';
import { own } from '@/lib/values/json';
import { diskTable } from './diskTable';
import { homeFolder } from './homeFolder';
import { processClaims } from './processClaims';

const LESSONS: TableSpec<Corrections> = { name: 'lessons', schema: correctionsSchema };

/** What the commands keep about one endpoint, under `GRAPHDECK_HOME`. Credentials and tokens stay in memory. */
export class DiskStore implements Store {
  readonly tokens: TokenStore;
  readonly claim: Store['claim'];
  readonly isClaimed: Store['isClaimed'];
  readonly #host: Host;
  readonly #corrections: Corrections;
  readonly #folder: string;
  #inferred: { schema: GraphQLSchema; model: Model } | undefined;

  constructor(host: Host, corrections: Corrections, token: Token | null = null) {
    this.#host = host;
    this.#corrections = corrections;
    const name = createHash('sha256').update(host.endpoint).digest('hex').slice(0, 16);
    this.#folder = join(homeFolder(), 'hosts', name);
    this.tokens = memoryTokens(token);
    ({ claim: this.claim, isClaimed: this.isClaimed } = processClaims(this.#folder));
  }

  /** Infers the model, with the corrections that were given and those that earlier writes have taught. */
  async setSchema(schema: GraphQLSchema): Promise<Model> {
    const corrections = { ...this.#corrections };
    for (const [id, lesson] of (await this.table(LESSONS).list()).flatMap(Object.entries))
      corrections[id] = withLesson(own(corrections, id) ?? {}, lesson);
    this.#inferred = { schema, model: inferModel(schema, corrections) };
    return this.#inferred.model;
  }

  async learn(resourceId: string, lesson: Lesson): Promise<void> {
    const value = { [resourceId]: lesson };
    // Each lesson has its own entry, so two commands cannot overwrite each other's.
    await this.table(LESSONS).put(fingerprint(JSON.stringify(value)), value);
    if (this.#inferred) await this.setSchema(this.#inferred.schema);
  }

  table<T>(spec: TableSpec<T>): StoredTable<T> {
    return diskTable(this.#folder, spec);
  }

  readHost = async (): ReturnType<Store['readHost']> => ({ host: this.#host, lacksSecrets: false });
  readModel = async (): Promise<Model | undefined> => this.#inferred?.model;
  secretVariables = async (): Promise<string[]> => [];
  // No other window shows what a command does.
  announce = async (): Promise<void> => {};
  noteState = async (): Promise<void> => {};
}
