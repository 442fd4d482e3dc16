// One step of scripts/buildTargets.ts. Each loads only the tool that it needs.
const [step] = process.argv.slice(2);

if (step === 'cli') {
  await (await import('./buildCli')).buildCli();
} else {
  const { buildExtension, prepareExtension } = await import('./buildExtension');
  await (step === 'chrome' || step === 'firefox' ? buildExtension(step) : prepareExtension());
}

export {};
