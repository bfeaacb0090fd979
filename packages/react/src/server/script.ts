import type { Client } from '@sheaf/core'
import { pageMessages, ownerOf, type StreamMessage } from '@sheaf/core/adapter'
import { uneval } from 'devalue'
import { QUEUE } from './read-stream.js'

/** Gives a function that makes the script for what a client has learned since its last call, if any. */
export function createScriptSource(client: Client): () => string | undefined {
  const take = pageMessages(ownerOf(client).session)
  return () => {
    const message = take()
    // The script takes itself out, so that React finds only its own nodes.
    return (
      message && `(self.${QUEUE}||=[]).push(${serialize(message)});document.currentScript?.remove()`
    )
  }
}

/** A resource that can't be serialized is left for the browser to load, and the page goes on. */
function serialize(message: StreamMessage): string {
  try {
    return uneval(message)
  } catch {
    const { resources, loading = [], abandoned = [] } = message
    return uneval({
      ...message,
      resources: resources.filter(canSerialize),
      loading: loading.filter(canSerialize),
      abandoned: abandoned.filter(canSerialize),
    })
  }
}

function canSerialize([name, items]: readonly [string, unknown]): boolean {
  try {
    uneval(items)
    return true
  } catch (cause) {
    const advice = 'Keys and values must be data, with no functions or class instances.'
    console.error(new Error(`"${name}" can't be sent to the browser. ${advice}`, { cause }))
    return false
  }
}
