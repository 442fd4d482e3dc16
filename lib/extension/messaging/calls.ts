import type { Draft } from '@/lib/features/editing/draft';
import type { DraftAddress } from '@/lib/features/editing/draftAddress';
import type { DraftPatch } from '@/lib/features/editing/edits';
import type { WriteSubject } from '@/lib/features/editing/writer';
import type { RowChange, StagedRow } from '@/lib/features/grid/stagedRow';
import type { Recent } from '@/lib/features/stored/specs/recents';
import type { SchemaInfo } from '@/lib/features/stored/specs/schemas';
import type { Layout, SavedView, Workspace } from '@/lib/features/stored/specs/workspace';
import type { Correction } from '@/lib/model/corrections';
import type { Model } from '@/lib/model/types';
import type { Plan } from '@/lib/operations/plan';
import type { Consent } from '@/lib/session/host/consent';
import type { Host, HostList } from '@/lib/session/host/host';
import type { Change } from '@/lib/session/journal/change';
import type { CheckedOutcome } from '@/lib/session/writes/sendChecked';
import type { Answer, Operation } from '@/lib/transport/types';
import type { SetAside } from '../storage/setAside';
import type { BackupCalls } from './backupCalls';
import type { JobCalls } from './jobCalls';
import type { PinCalls } from './pinCalls';
import type { OnHost, WorkerCall } from './protocol';
import type { SchemaCalls } from './schemaCalls';
import type { SettingsCalls } from './settingsCalls';
import type { SignInCalls } from './signInCalls';
import type { WatchCalls } from './watchCalls';
import type { WorkbenchCalls } from './workbenchCalls';

export interface SchemaSummary extends SchemaInfo {
  collectionCount: number;
}

/** Every call that a page can make to the worker. It types both ends. */
export interface Calls
  extends BackupCalls,
    JobCalls,
    PinCalls,
    SchemaCalls,
    SettingsCalls,
    SignInCalls,
    WatchCalls,
    WorkbenchCalls {
  'hosts.list': WorkerCall<void, HostList>;
  'hosts.read': WorkerCall<OnHost, { host: Host; lacksSecrets: boolean }>;
  'hosts.save': WorkerCall<Host, Host>;
  'hosts.mark': WorkerCall<OnHost<Partial<Pick<Host, 'readOnly' | 'production'>>>, number>;
  'hosts.remove': WorkerCall<OnHost, void>;
  'hosts.activate': WorkerCall<OnHost, void>;
  /** Sends the smallest query there is, and gives the milliseconds it took. */
  'hosts.check': WorkerCall<OnHost, number>;
  /** Checks the host, answers with the latency, then reads its schema. */
  'hosts.connect': WorkerCall<OnHost, SchemaSummary, { latencyMs: number }>;
  /** Tries the usual paths on the host's origin, and gives the endpoint that answers. It saves nothing. */
  'hosts.findEndpoint': WorkerCall<OnHost, string | null>;

  'schema.loadFile': WorkerCall<OnHost<{ file: Blob }>, SchemaSummary>;
  /** Null until a schema has been read. */
  'schema.model': WorkerCall<OnHost, Model | null>;

  /** A query. A `fresh` one passes the cache by. */
  read: WorkerCall<OnHost<{ operation: Operation; fresh: boolean }>, Answer>;
  /** A planned mutation. It answers once the record has been read back. */
  write: WorkerCall<OnHost<{ plan: Plan; subject: WriteSubject; consent: Consent }>, CheckedOutcome>;
  'cache.clear': WorkerCall<OnHost, void>;

  'workspace.read': WorkerCall<OnHost, Workspace>;
  'workspace.correct': WorkerCall<OnHost<{ collectionId: string; correction: Correction }>, void>;
  'workspace.arrange': WorkerCall<OnHost<{ resourceId: string; layout: Layout }>, void>;
  'workspace.saveView': WorkerCall<OnHost<{ view: SavedView }>, void>;
  'workspace.removeView': WorkerCall<OnHost<{ viewId: string }>, void>;

  'staged.list': WorkerCall<OnHost<{ endpoint: string; collectionId: string }>, StagedRow[]>;
  'staged.change': WorkerCall<OnHost<{ endpoint: string; changes: RowChange[] }>, void>;

  'drafts.ids': WorkerCall<OnHost, string[]>;
  'drafts.read': WorkerCall<OnHost<DraftAddress>, Draft | null>;
  'drafts.patch': WorkerCall<OnHost<DraftAddress & DraftPatch>, void>;
  /** How the write of a draft ends, if one is under way; `unknown` if the last one's answer was lost. */
  'drafts.awaitWrite': WorkerCall<OnHost<DraftAddress>, CheckedOutcome | 'unknown' | null, 'under way'>;

  /** Newest first. */
  'changes.list': WorkerCall<OnHost, Change[]>;
  'changes.clear': WorkerCall<OnHost, void>;

  /** Newest first. */
  'recent.list': WorkerCall<OnHost, Recent[]>;
  'recent.note': WorkerCall<OnHost<{ recent: Recent }>, void>;

  'setAside.list': WorkerCall<void, Omit<SetAside, 'stored'>[]>;
  /** All of it as JSON, with its files in base64. */
  'setAside.file': WorkerCall<void, Blob>;
  'setAside.discard': WorkerCall<{ ids: string[] }, void>;
}
