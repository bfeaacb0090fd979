export {
  redisStore,
  type IoRedisClient,
  type NodeRedisClient,
  type RedisStoreOptions,
} from './scheduler/stores/redis-store.js'
