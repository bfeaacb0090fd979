import {
  useBatchedQuery,
  useResourceMutation,
} from '@sheaf/react'
import type { ReactElement } from 'react'
import { drafts, saveTitle } from './drafts.js'
import { Editor, type Props } from './editor.js'

export function Draft({ id }: Props): ReactElement {
  const { data } = useBatchedQuery(drafts, id)
  const rename = useResourceMutation(drafts, {
    run: saveTitle,
    optimistic: (draft, title) => ({ ...draft, title }),
    update: (saved) => saved,
  })
  return <Editor draft={data} rename={rename} />
}
