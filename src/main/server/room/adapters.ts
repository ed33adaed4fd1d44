import { networkInterfaces } from 'node:os'
import type { Adapter } from '../../../api/room'

/** Made by virtual machines, containers and VPNs, which the children's devices are not on. */
const VIRTUAL =
  /vethernet|virtual|vmware|vmnet|vbox|hyper-v|wsl|docker|vpn|tailscale|zerotier|bluetooth|^(br-|bridge|virbr|veth|u?tun|tap|wg)/i
const PRIVATE = /^(10\.|192\.168\.|172\.(1[6-9]|2\d|3[01])\.)/
/** What an adapter gives itself when no network answers. */
const UNCONNECTED = /^169\.254\./

function unlikeliness({ name, address, isThisPcOnly }: Adapter): number {
  if (isThisPcOnly) return 4
  if (UNCONNECTED.test(address)) return 3
  if (VIRTUAL.test(name)) return 2
  return PRIVATE.test(address) ? 0 : 1
}

/** This PC's addresses, the likeliest first. Only IPv4 is short enough for a child to type. */
export function adaptersOf(interfaces = networkInterfaces()): Adapter[] {
  return Object.entries(interfaces)
    .flatMap(([name, addresses = []]) =>
      addresses
        .filter(({ family }) => family === 'IPv4')
        .map(({ address, internal }) => ({ name, address, isThisPcOnly: internal })),
    )
    .sort((one, other) => unlikeliness(one) - unlikeliness(other))
}
