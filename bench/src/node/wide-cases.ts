import type { Scalable } from '../measure.js'
import { wideLoading } from './wide-loading.js'
import { wideOutbox } from './wide-outbox.js'
import { widePersisting } from './wide-persisting.js'
import { widePooling } from './wide-pooling.js'
import { wideScheduling } from './wide-scheduling.js'
import { wideStreaming } from './wide-streaming.js'
import { wideWriting } from './wide-writing.js'

/** Every part of core that is timed at several sizes. */
export const wideCases: Record<string, Scalable> = {
  ...wideLoading,
  ...wideWriting,
  ...wideOutbox,
  ...widePersisting,
  ...wideStreaming,
  ...widePooling,
  ...wideScheduling,
}
