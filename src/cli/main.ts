#!/usr/bin/env node
import { Command } from 'commander';
import { checkCommand } from './check.ts';
import { importCommand } from './import.ts';
import { linksCommand } from './links.ts';
import { VERSION } from './package-root.ts';
import { resolveCommand } from './resolve.ts';
import { serveCommand } from './serve.ts';

const program = new Command('coachwork')
  .description('A 3D vehicle configurator for the browser')
  .version(VERSION)
  .addCommand(serveCommand())
  .addCommand(linksCommand())
  .addCommand(checkCommand())
  .addCommand(importCommand())
  .addCommand(resolveCommand());

try {
  await program.parseAsync();
} catch (error) {
  program.error(`error: ${error instanceof Error ? error.message : String(error)}`);
}
