import type { ReactElement } from 'react';
import { Notice } from '@/components/ui/Notice';
import {
  type ChosenConventions,
  CONVENTION_NAMES,
  type Interpretation,
} from '@/lib/features/transfer/import/conventions';
import type { ConventionQuestion } from '@/lib/features/transfer/import/findings';
import { formatDay, readMoment } from '@/lib/values/moment';
import { Choices } from './Choices';
import { ZoneChoice } from './ZoneChoice';

interface Props {
  question: ConventionQuestion;
  answers: ChosenConventions;
  onChange: (answers: ChosenConventions) => void;
}

export function QuestionChoice({ question, answers, onChange }: Props): ReactElement {
  const { topic, text, row, column, readings } = question;
  if (topic === 'zone')
    return (
      <ZoneChoice
        question={question}
        zone={answers.zone}
        onChange={(zone) => onChange({ ...answers, zone })}
      />
    );
  return (
    <Notice tone={answers[topic] ? 'info' : 'warning'}>
      <Choices
        legend={`What does ${text} mean, in row ${row} of “${column}”?`}
        inline
        options={readings.map((reading) => ({ value: reading.convention, label: labelOf(reading) }))}
        value={answers[topic]}
        onChange={(convention) => onChange({ ...answers, [topic]: convention })}
      />
    </Notice>
  );
}

function labelOf({ meaning, convention }: Interpretation): string {
  const day = readMoment(meaning)?.day;
  return `${day ? formatDay(day) : meaning}, written with ${CONVENTION_NAMES[convention]}`;
}
