import { X } from 'lucide-react';
import { createContext, type ReactElement, type ReactNode, use, useEffect, useMemo, useState } from 'react';
import { IconButton } from '@/components/ui/Button';
import { Notice } from '@/components/ui/Notice';
import { isAbort } from '@/lib/values/failure';
import { FailureNotice } from './FailureNotice';
import styles from './Toasts.module.css';

const SUCCESS_MS = 4000;

interface Toasts {
  done(message: string): void;
  /** The rest stay until they are dismissed. */
  warn(message: ReactNode): void;
  fail(error: unknown): void;
  /** For an error that makes no sense without a sentence on what it concerns. */
  failWith(context: string, error: unknown): void;
}

const ToastContext = createContext<Toasts>({
  done: console.info,
  warn: console.warn,
  fail: console.error,
  failWith: console.error,
});

/** Reports the result of work that has no place of its own on the page. */
export function useToasts(): Toasts {
  return use(ToastContext);
}

export function ToastHost({ children }: { children: ReactNode }): ReactElement {
  const [success, setSuccess] = useState<{ message: string }>();
  const [trouble, setTrouble] = useState<ReactNode>();
  const toasts = useMemo<Toasts>(
    () => ({
      done: (message) => setSuccess({ message }),
      warn: (message) => setTrouble(<Notice tone="warning">{message}</Notice>),
      fail: (error) => isAbort(error) || setTrouble(<FailureNotice error={error} />),
      failWith: (context, error) =>
        setTrouble(
          <FailureNotice error={error}>
            <p>{context}</p>
          </FailureNotice>,
        ),
    }),
    [],
  );

  useEffect(() => {
    if (!success) return;
    const timer = setTimeout(() => setSuccess(undefined), SUCCESS_MS);
    return () => clearTimeout(timer);
  }, [success]);

  return (
    <ToastContext value={toasts}>
      {children}
      <div className={styles.toasts} aria-live="polite">
        {success && <Notice tone="success">{success.message}</Notice>}
        {trouble && (
          <div className={styles.lasting}>
            {trouble}
            <IconButton size="small" icon={X} label="Dismiss" onClick={() => setTrouble(undefined)} />
          </div>
        )}
      </div>
    </ToastContext>
  );
}
