import { isIPv6 } from 'node:net';
import { networkInterfaces } from 'node:os';

export const EVERY_ADDRESS = '0.0.0.0';

/** Networks that exist only inside this computer, or that lead out of the room. */
const VIRTUAL =
  /^(docker|br-|veth|virbr|vmnet|vmware|vbox|virtualbox|u?tun|tap|wg|tailscale|zt|bridge)/i;

const isEverywhere = (host: string): boolean => [EVERY_ADDRESS, '::'].includes(host);
const urlOf = (host: string, port: number): string =>
  `http://${isIPv6(host) ? `[${host}]` : host}:${port}/`;

/** The address to use on the server's own computer. Where it can, it keeps the teacher's key off the network. */
export const ownAddress = (host: string, port: number): string =>
  urlOf(isEverywhere(host) ? '127.0.0.1' : host, port);

/** Where students can reach the server just now, the likeliest first. Empty with no network. */
export function studentsAddresses(host: string, port: number): string[] {
  if (!isEverywhere(host)) return [urlOf(host, port)];
  return Object.entries(networkInterfaces())
    .flatMap(([name, all = []]) =>
      all
        .filter(({ family, internal }) => family === 'IPv4' && !internal)
        // A computer gives itself an address in 169.254 when the network gives it none.
        .map(({ address }) => ({
          address,
          isOdd: VIRTUAL.test(name) || address.startsWith('169.254.'),
        })),
    )
    .sort((a, b) => Number(a.isOdd) - Number(b.isOdd))
    .map(({ address }) => urlOf(address, port));
}
