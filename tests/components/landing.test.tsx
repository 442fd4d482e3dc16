import { render, screen, within } from '@testing-library/react';
import { renderToStaticMarkup } from 'react-dom/server';
import { siReact } from 'simple-icons';
import { describe, expect, it } from 'vitest';
import { Logo } from '@/components/icons/Logo';
import { SampleLogo } from '@/components/icons/sampleLogos';
import { TechnologyMark } from '@/components/icons/TechnologyMark';
import * as technologies from '@/components/icons/technologies';
import { Landing } from '@/components/landing/Landing';
import { SnapshotContext } from '@/components/state/Snapshot';
import { EMPTY_SNAPSHOT } from '@/lib/extension/storage/snapshot';

const HOST = { id: 'h1', name: 'Shop (staging)', colour: 'teal', readOnly: false, production: true };

function renderLanding(snapshot) {
  return render(
    <SnapshotContext value={{ ...EMPTY_SNAPSHOT, ...snapshot }}>
      <Landing />
    </SnapshotContext>,
  );
}

describe('icons and logos', () => {
  const all = Object.entries({ ...technologies, Logo, SampleLogo, TechnologyMark });
  const props = { name: 'Example Labs', mark: siReact };

  it.each(all)('%s takes a gradient in place of currentColor, and nothing else changes', (_name, Icon) => {
    const plain = renderToStaticMarkup(<Icon {...props} />);
    expect(plain).toMatch(/(fill|stroke)="currentColor"/);
    expect(renderToStaticMarkup(<Icon {...props} gradientId="g" />)).toBe(
      plain.replaceAll('currentColor', 'url(#g)'),
    );
  });
});

describe('the landing view', () => {
  it('has unique ids, and every gradient that it refers to', () => {
    const { container } = renderLanding({ host: HOST });
    const ids = [...container.querySelectorAll('[id]')].map(({ id }) => id);
    const used = [...container.innerHTML.matchAll(/url\(#([^)]+)\)/g)].map(([, id]) => id);
    expect(new Set(ids).size).toBe(ids.length);
    expect(used.length).toBeGreaterThanOrEqual(7);
    expect(ids).toEqual(expect.arrayContaining(used));
  });

  it('shows six technologies, tagged sample logos, a partner and real marks', () => {
    renderLanding({ host: null });
    expect(within(screen.getByRole('region', { name: /made of/ })).getAllByRole('heading')).toHaveLength(6);
    expect(screen.getByText('Organisations that use Graphdeck').parentElement).toHaveTextContent(
      'Sample logos',
    );
    expect(screen.getByRole('contentinfo')).toHaveTextContent(/Partner.*Sample Studio/);
    expect(screen.getByRole('img', { name: 'React' })).toBeInTheDocument();
  });

  it('offers to connect when there is no host', () => {
    renderLanding({ host: null });
    expect(screen.getByRole('link', { name: 'Connect a host' })).toHaveAttribute(
      'href',
      '/options.html#/hosts/new',
    );
    expect(screen.queryByRole('link', { name: 'Browse data' })).toBeNull();
  });

  it('shows the active host’s state, and ways in that name it', () => {
    const state = { at: Date.now() - 125_000, reached: true, latencyMs: 38.2 };
    renderLanding({ host: { ...HOST, state } });
    expect(screen.getByRole('link', { name: /Shop/ })).toHaveTextContent(
      'Shop (staging)Production38 ms, 2 min ago',
    );
    expect(screen.getByRole('link', { name: 'Browse data' })).toHaveAttribute(
      'href',
      '/options.html#/data?host=h1',
    );
    expect(screen.getByRole('link', { name: 'Write a query' })).toHaveAttribute(
      'href',
      '/options.html#/query?host=h1',
    );
  });
});
