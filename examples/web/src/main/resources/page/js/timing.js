import { recall } from './memory.js';

/** The page's time-outs, in milliseconds. A `timing` object in local storage overrides them. */
export const timing = {
  /** A second press this soon after the first is taken for a slip. */
  doubleTap: 500,
  /** How often an idle connection is tested. */
  ping: 4000,
  /** How long an answer may take before the connection is given up for dead. */
  silence: 3000,
  /** The first wait before connecting again. */
  retry: 200,
  /** How long a toast stays. */
  toast: 4000,
  ...recall('timing'),
};
