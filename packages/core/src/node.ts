export { fileStore } from './scheduler/stores/file-store.js'
