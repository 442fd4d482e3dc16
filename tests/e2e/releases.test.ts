import { describe, expect, it } from 'vitest';
import { routes } from '@/lib/features/navigation/routes';
import { fixturePath, RELEASES, readFixture } from '../releases/fixtures';
import { inEachBrowser } from '../support/browser/inEachBrowser';
import { answerOf, loadStorage } from '../support/browser/storage';
import { EDITOR } from '../support/browser/workbench';

inEachBrowser('what a release stored', (extension) => {
  /** A later release may add to an answer, and must lose nothing of it. */
  async function expectAnswers(answers) {
    for (const { name, input, answer } of answers) {
      const now = await answerOf(extension, name, input);
      expect({ name, input, answer: now }).toMatchObject({ name, input, answer });
    }
  }

  async function expectWorkOnScreen() {
    const screen = await extension.open(routes.query('notes'));
    await screen.sees('mutation Stamp', EDITOR);
    await screen.sees('"serial": 9007199254740993, "price": 1.50');
    await screen.sees('Back office');
    expect(screen.errors).toEqual([]);
    return screen;
  }

  describe.each(RELEASES)('%s', (release) => {
    const answers = readFixture(release, 'answers.json');

    it('opens whole from storage', async () => {
      await loadStorage(extension, readFixture(release, 'storage.json'));
      await expectAnswers(answers);

      const screen = await expectWorkOnScreen();
      await screen.go(routes.actions('notes', 'attach'));
      await screen.sees('minutes.txt');
      await screen.go(routes.changes('notes'));
      await screen.sees(/Renamed done.*2 updated/);
      // The new tab's snapshot is made again from the settings, the pins and their readings.
      await extension.call('settings.change', {});
      await (await extension.openPage('/newtab.html')).sees(
        /Pinned number.* 300 .*Pinned list.*Note 1 100.*Read these first/,
      );
      await expectAnswers(answers.filter(({ name }) => name === 'setAside.list'));
    });

    it('is restored whole from a backup', async () => {
      await loadStorage(extension, { items: {}, records: [] });
      const screen = await extension.open(routes.settings());
      const input = await screen.page.waitForSelector('[aria-label="Backup"] input[type="file"]');
      await input.uploadFile(fixturePath(release, 'backup.json'));
      await screen.click('Restore');
      await screen.sees('Restored.');

      await expectAnswers(answers.filter(({ isBackedUp }) => isBackedUp));
      await expectWorkOnScreen();
      await (await extension.openPage('/newtab.html')).sees(
        /Pinned number.*Pinned bar.*Pinned list.*Read these first/,
      );
    });
  });
});
