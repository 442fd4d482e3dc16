import type { Command } from 'commander';
import type { HostOptions } from '../host/hostOptions';
import { addHostOptions, HOST_ARGUMENT } from '../host/hostOptions';
import { openHost } from '../host/openHost';
import { readHostConfig } from '../host/readHostConfig';
import { inert } from '../terminal/inert';

export function registerMcp(program: Command): void {
  addHostOptions(program.command('mcp'))
    .description('offer a host to an MCP client, on standard input and output')
    .argument(...HOST_ARGUMENT)
    .option('--write', 'also offer the tools that change records')
    .action(async (address: string, options: HostOptions & { write?: boolean }) => {
      const config = await readHostConfig(address, options);
      if (options.write && config.host.readOnly)
        console.error(inert(`warning: ${config.host.name} is read-only, so --write has no effect.`));
      // The session's own guard then refuses a mutation, whatever a tool might ask of it.
      const host = { ...config.host, readOnly: config.host.readOnly || !options.write };
      // Loaded here, so that the other commands start without the SDK.
      const { serveMcp } = await import('../mcp/serveMcp');
      await serveMcp(openHost({ ...config, host }));
    });
}
