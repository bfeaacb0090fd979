import { expect, it } from 'vitest'

interface Party {
  claim(name: string, scheduledAt: number): boolean | Promise<boolean>
}

const T = 1_750_000_000_000

/** What every store must do. `connect` gives `count` parties to one store that holds nothing yet. */
export function storeContract(connect: (count: number) => Party[] | Promise<Party[]>): void {
  it('grants only an instant later than the last claimed, whoever asks', async () => {
    const [one, other] = (await connect(2)) as [Party, Party]
    expect(await one.claim('job', T)).toBe(true)
    expect(await one.claim('job', T)).toBe(false)
    expect(await other.claim('job', T)).toBe(false)
    expect(await other.claim('job', T - 1)).toBe(false)
    expect(await other.claim('job', T + 1)).toBe(true)
    expect(await one.claim('job', T + 1)).toBe(false)
  })

  it('compares instants as numbers', async () => {
    const [store] = (await connect(1)) as [Party]
    for (const instant of [-5, 0, 1e-7, 9, 10, T, T + 0.25, 864e13]) {
      expect([await store.claim('job', instant), await store.claim('job', instant)]).toEqual([
        true,
        false,
      ])
    }
  })

  it('keeps any two names apart', async () => {
    const [store] = (await connect(1)) as [Party]
    const names = ['', 'a', 'A', '../a', 'a/b', '__proto__', 'constructor', 'version', '"\n\0']
    names.push("') return 1 --", '\ud800', '\ud801', '\\ud800', '日本', 'x'.repeat(5000))
    for (const name of names) expect(await store.claim(name, T)).toBe(true)
    for (const name of names) expect(await store.claim(name, T)).toBe(false)
  })

  it('gives each instant to exactly one of those who race for it', async () => {
    const parties = await connect(4)
    for (let round = 0; round < 10; round++) {
      const claims = [...parties, ...parties].map(async (party) => party.claim('job', T + round))
      expect((await Promise.all(claims)).filter(Boolean)).toHaveLength(1)
    }
  })

  it('loses no claim when different names are claimed at once', async () => {
    const parties = await connect(4)
    const claimAll = () =>
      Promise.all(
        Array.from({ length: 40 }, async (_, index) => parties[index % 4]!.claim(`${index}`, T)),
      )
    expect(await claimAll()).toEqual(Array(40).fill(true))
    expect(await claimAll()).toEqual(Array(40).fill(false))
  })

  it('refuses an instant that is no time, and stays usable', async () => {
    const [store] = (await connect(1)) as [Party]
    for (const instant of [NaN, Infinity, '5' as never]) {
      await expect(async () => store.claim('job', instant)).rejects.toThrow('scheduledAt must be')
    }
    expect(await store.claim('job', T)).toBe(true)
  })
}
