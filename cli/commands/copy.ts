import type { Command } from 'commander';
import { compareHosts } from '@/lib/features/transfer/copy/compareHosts';
import { counterpartOf, pairCollections, variantThere } from '@/lib/features/transfer/copy/pairCollections';
import type { CopyEnd } from '@/lib/features/transfer/copy/request';
import type { Progress } from '@/lib/features/transfer/readAll';
import type { Collection } from '@/lib/model/types';
import type { Variant } from '@/lib/operations/address';
import type { Reader } from '@/lib/operations/execute';
import { missingArguments } from '@/lib/operations/listSource';
import { requireWritable } from '@/lib/session/connection/mutate';
import { counted } from '@/lib/values/counted';
import { invalidInput } from '@/lib/values/failure';
import type { ChoiceOptions } from '../host/copyChoices';
import { copyChoices, filtersOf } from '../host/copyChoices';
import { collect } from '../host/hostOptions';
import { ARGUMENTS_OPTION, collectionNamed } from '../host/openCollection';
import type { CopyHostOptions } from '../host/openCopyHosts';
import { openCopyHosts } from '../host/openCopyHosts';
import type { OpenHost } from '../host/openHost';
import { requireSuccess, runToEnd } from '../host/runToEnd';
import { confirmWrite, YES_OPTION } from '../terminal/confirm';
import { describeComparison } from '../terminal/describeComparison';
import { CommandFailure, EXIT } from '../terminal/failure';
import { inert } from '../terminal/inert';
import { parseObjectOption } from '../terminal/parseObjectOption';
import { printLines } from '../terminal/printLines';
import { clearProgress, showProgress } from '../terminal/showProgress';

interface CopyOptions extends CopyHostOptions, ChoiceOptions {
  with?: string[];
  where?: string[];
  into?: string;
  arguments?: string;
  toArguments?: string;
  dryRun?: boolean;
  yes?: boolean;
}

export function registerCopy(program: Command): void {
  program
    .command('copy')
    .description('copy records, and those that they refer to, from one host to another')
    .argument('<from-host>', 'the host that is read')
    .argument('<to-host>', 'the host that is written to')
    .argument('<collection>', 'a collection’s name, or its list field')
    .option('--where <field=value>', 'only the records with this value (repeatable)', collect)
    .option(
      '--with <relation>',
      'also copy a relation’s records, such as orders.orderLines (repeatable)',
      collect,
    )
    .option(
      '--match <field>',
      'find records on the target by this field, or collection.field (repeatable)',
      collect,
    )
    .option('--into <collection>', 'the target’s collection, where it has another name')
    .option('--map <field=field>', 'write a field to one of another name (repeatable)', collect)
    .option('--without <field>', 'leave a field out (repeatable)', collect)
    .option(
      '--replace <field=value>',
      'write this instead; {key} in it is the record’s key (repeatable)',
      collect,
    )
    .option('--dry-run', 'compare the two hosts, and write nothing')
    .option(...YES_OPTION)
    .option('--from-header <header>', "send the source a header, as 'Name: value' (repeatable)", collect)
    .option('--to-header <header>', 'send the target a header (repeatable)', collect)
    .option('-H, --header <header>', 'send both a header that is no credential (repeatable)', collect)
    .option('--get', 'send queries as GET requests')
    .option('--config <file>', 'use either host’s file, from the extension’s settings (repeatable)', collect)
    .option(...ARGUMENTS_OPTION)
    .option('--to-arguments <json>', 'the same for the target’s list')
    .action(copy);
}

async function copy(fromHost: string, toHost: string, name: string, options: CopyOptions): Promise<void> {
  const choices = copyChoices(options);
  const [source, target] = await openCopyHosts(fromHost, toHost, options);
  const consent = { endpoint: target.host.endpoint, confirmed: true };
  if (!options.dryRun) requireWritable(target.host, consent);
  const [from, to] = await endsOf(source, target, name, options);
  const setting = { from, to, follow: options.with ?? [], choicesFor: choices.choicesFor };
  pairCollections(setting);
  choices.requireAllUsed();

  const filters = filtersOf(from.model, from.collection, options.where ?? []);
  const comparison = await compareHosts({
    ...setting,
    scope: { view: { columns: [], filters, arguments: from.variant } },
    linksIn: (segment) => target.session.jobs.copyLinks(segment),
    onProgress: (progress: Progress) => showProgress('Reading', progress),
  }).finally(clearProgress);
  for (const note of comparison.notes) console.error(inert(`note: ${note}`));
  await printLines(describeComparison(comparison));

  const { tasks, brief, collections } = comparison;
  const refused = collections.flatMap(({ records }) =>
    records.filter(({ standing }) => standing === 'refused'),
  ).length;
  if (tasks.length > 0 && !options.dryRun) {
    if (
      !(await confirmWrite(
        target.host,
        `Make ${counted(tasks.length, 'write')} to ${target.host.name}?`,
        options.yes,
      ))
    )
      return;
    const title = `Copy ${from.collection.name} from ${source.host.name}`;
    return requireSuccess(
      await runToEnd(target, await target.session.jobs.create({ ...brief, title }, tasks, consent)),
      refused,
    );
  }
  if (refused > 0)
    throw new CommandFailure(`${counted(refused, 'record')} cannot be copied.`, EXIT.graphqlErrors);
}

async function endsOf(
  source: OpenHost,
  target: OpenHost,
  name: string,
  options: CopyOptions,
): Promise<[CopyEnd, CopyEnd]> {
  const variant = parseObjectOption('--arguments', options.arguments);
  const [from, to] = await Promise.all([source.readModel(), target.readModel()]);
  const collection = collectionNamed(from.model, name);
  const counterpart = options.into
    ? collectionNamed(to.model, options.into)
    : counterpartOf(to.model, collection);
  if (!counterpart)
    throw invalidInput(
      `${target.host.name} has no collection like ${collection.name}. Name one with --into.`,
    );
  const toVariant = {
    ...variantThere(counterpart, variant),
    ...parseObjectOption('--to-arguments', options.toArguments),
  };
  return [
    endOf(source, from, collection, variant, '--arguments'),
    endOf(target, to, counterpart, toVariant, '--to-arguments'),
  ];
}

function endOf(
  { host }: OpenHost,
  { model, execute }: Reader,
  collection: Collection,
  variant: Variant,
  flag: string,
): CopyEnd {
  const missing = missingArguments(collection, { arguments: variant });
  if (missing.length > 0)
    throw invalidInput(`${collection.name} on ${host.name} needs ${flag} with ${missing.join(', ')}.`);
  return { model, execute, collection, variant, endpoint: host.endpoint };
}
