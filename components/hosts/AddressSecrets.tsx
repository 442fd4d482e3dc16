import type { ReactNode } from 'react';
import { Button } from '@/components/ui/Button';
import { Labelled } from '@/components/ui/Labelled';
import { MaskedInput } from '@/components/ui/TextInput';
import { secretParameterProblem } from '@/lib/session/host/hostHeaders';
import type { UrlParameter } from '@/lib/values/secrets/inUrls';

interface Props {
  parameters: UrlParameter[];
  onChange: (parameters: UrlParameter[]) => void;
}

/** The credentials that came with the address, masked as any other. */
export function AddressSecrets({ parameters, onChange }: Props): ReactNode {
  return parameters.map((parameter, index) => {
    const label = `${parameter.name || 'Key'} in the address`;
    const remove = (
      <Button
        variant="link"
        aria-label={`Remove ${label}`}
        onClick={() => onChange(parameters.toSpliced(index, 1))}
      >
        Remove
      </Button>
    );
    return (
      <Labelled key={index} label={label} aside={remove} error={secretParameterProblem(parameter)}>
        {(control) => (
          <MaskedInput
            {...control}
            value={parameter.value}
            onChange={(event) =>
              onChange(parameters.with(index, { ...parameter, value: event.target.value }))
            }
          />
        )}
      </Labelled>
    );
  });
}
