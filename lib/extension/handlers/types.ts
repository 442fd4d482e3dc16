import type { HandlersOf } from '../messaging/answerCall';
import type { Calls } from '../messaging/calls';

/** The handlers of the calls whose names match a pattern. */
export type Handlers<Pattern extends string> = Pick<HandlersOf<Calls>, Extract<keyof Calls, Pattern>>;
