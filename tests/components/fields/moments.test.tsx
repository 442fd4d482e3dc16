import { screen } from '@testing-library/react';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { ValueCell } from '@/components/fields';
import { scalar } from '../../unit/values/sampleTypes';
import { button, input, renderField, renderInHost } from './renderFields';

const DATE = scalar('date', 'Date');
const TIMESTAMP = scalar('timestamp', 'DateTime');

afterEach(vi.unstubAllEnvs);

async function pick(form, label) {
  if (!screen.queryByRole('dialog')) await form.user.click(button('Pick Thing'));
  await form.user.click(
    await (label instanceof RegExp ? screen.findByLabelText(label) : screen.findByText(label)),
  );
}

describe.each([
  ['America/Los_Angeles', -8],
  ['Pacific/Auckland', 13],
  ['Africa/Johannesburg', 2],
])('in %s', (zone, hoursAhead) => {
  beforeEach(() => {
    vi.stubEnv('TZ', zone);
    expect(new Date('2031-03-01T12:00:00Z').getTimezoneOffset()).toBe(-60 * hoursAhead);
  });

  it.each([
    [DATE, '2031-03-01', '1 Mar 2031'],
    [TIMESTAMP, '2031-06-01T10:00:00.123456', '1 Jun 2031 10:00:00'],
    [TIMESTAMP, '2031-06-01T23:30:00Z', '1 Jun 2031 23:30:00 UTC'],
  ])('a cell shows %j %s as it is written', (type, value, text) => {
    expect(renderInHost(<ValueCell type={type} value={value} />).container.textContent).toBe(text);
  });

  it('the calendar marks the written day, and gives the picked one', async () => {
    const form = renderField(DATE, '2031-03-01');
    await form.user.click(button('Pick Thing'));
    expect(await screen.findByLabelText(/March 1st, 2031/)).toHaveAttribute('aria-selected', 'true');
    await pick(form, /March 31st/);
    expect(form.value()).toBe('2031-03-31');
    await pick(form, /March 1st/);
    expect(form.value()).toBe('2031-03-01');
  });

  it.each([
    ['2031-06-01T10:00:00.123456', '2031-06-02T14:30:00.123456'],
    ['2031-06-01 23:59:07+05:30', '2031-06-02 14:30:07+05:30'],
  ])('picking changes only the day and the time of %s', async (initial, picked) => {
    const form = renderField(TIMESTAMP, initial);
    await pick(form, /June 2nd/);
    await pick(form, '14:30');
    expect(form.value()).toBe(picked);
  });

  it('an hour that daylight saving skips can be picked', async () => {
    const form = renderField(TIMESTAMP, '2031-03-09T10:00:00');
    await pick(form, '02:30');
    expect(form.value()).toBe('2031-03-09T02:30:00');
  });
});

it('picks a day by keyboard, and returns the focus', async () => {
  const form = renderField(DATE, '2031-03-01');
  await form.user.type(input(), '{Tab}{Enter}');
  expect(await screen.findByLabelText(/March 1st, 2031/)).toHaveFocus();
  await form.user.keyboard('{ArrowDown}{Enter}');
  expect(form.value()).toBe('2031-03-08');
  expect(button('Pick Thing')).toHaveFocus();
});

it('picks a time with no day', async () => {
  const form = renderField(scalar('time', 'Time'), null);
  await pick(form, '09:30');
  expect(form.value()).toBe('09:30:00');
});

describe('a timestamp that is typed in part', () => {
  it.each([
    [null, '2031-05-06 07:08', '2031-05-06T07:08:00Z', 'In UTC:'],
    [null, '2031-05-06', '2031-05-06T00:00:00Z', 'In UTC:'],
    ['2030-01-01T10:00:00+05:30', '2031-05-06 07:08', '2031-05-06T07:08:00+05:30', 'In UTC+05:30:'],
    [null, '2031-05-06 07:08-04:00', '2031-05-06T07:08:00-04:00', undefined],
    ['2030-01-01 10:00:00', '2031-05-06 07:08', '2031-05-06 07:08:00', undefined],
  ])('in place of %s, %s is %s', async (initial, typed, value, hint) => {
    const form = renderField(TIMESTAMP, initial);
    await form.user.clear(input());
    await form.user.type(input(), typed);
    expect([input().value, form.value()]).toEqual([typed, value]);
    expect(screen.queryByText(/^In UTC/)?.textContent.match(/^In \S+/)[0]).toBe(hint);
  });

  it('can be sent with no zone, where nothing shows that the server needs one', async () => {
    const form = renderField(TIMESTAMP, null);
    await form.user.type(input(), '2031-05-06 07:08:00');
    await form.user.click(button('Send as typed'));
    expect(form.value()).toBe('2031-05-06 07:08:00');
  });
});
