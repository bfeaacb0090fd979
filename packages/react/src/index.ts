'use client'
export { usePool, type UsePoolResult } from './use-pool.js'
export { useSchedule, type UseScheduleResult } from './use-schedule.js'
