// The address and the class code, large enough for a projector.
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { renderSVG } from 'uqr';
import { Dialog } from '../../ui/dialog.tsx';
import type { Room } from '../../workspace/class-protocol.ts';
import { key } from './link.ts';

const LOOPBACK = /^(localhost|127\.[\d.]+|\[::1\])$/;

/** A view that was opened from another computer, or through a proxy, knows an address that works. */
function addressesOf({ addresses }: Room): string[] {
  return LOOPBACK.test(location.hostname) ? addresses : [new URL('.', location.href).href];
}

function Assistants({ address }: { address: string }): JSX.Element {
  const isShown = useSignal(false);
  if (!isShown.value)
    return (
      <p>
        <button onClick={() => (isShown.value = true)}>Show the address for an assistant</button> It
        opens everyone's work, so turn the projector off first.
      </p>
    );
  return (
    <label class="assistants">
      For an assistant
      <input
        readOnly
        value={`${address}teacher#${key}`}
        onFocus={({ currentTarget }) => currentTarget.select()}
      />
    </label>
  );
}

export function InviteDialog({
  room,
  onClose,
}: {
  room: Room;
  onClose(this: void): void;
}): JSX.Element {
  const [address, ...others] = addressesOf(room);
  const picture = useMemo(
    () => address && `data:image/svg+xml,${encodeURIComponent(renderSVG(address, { border: 4 }))}`,
    [address],
  );
  return (
    <Dialog title="Invite students" onClose={onClose}>
      {address ? (
        <div class="invite">
          <dl>
            <dt>Open this address</dt>
            <dd>{address.replace(/^http:\/\/|\/$/g, '')}</dd>
            <dt>Class code</dt>
            <dd>{room.classCode}</dd>
          </dl>
          <img src={picture} alt="The address as a QR code" />
        </div>
      ) : (
        <p>The class's computer is on no network, so no student can reach it.</p>
      )}
      {!room.isOpen && (
        <p class="note">Joining is closed, so only those who have a personal code can get in.</p>
      )}
      <details>
        <summary>More</summary>
        {others.length > 0 && <p>If that address does not open, try {others.join(' or ')}</p>}
        {address && <Assistants address={address} />}
      </details>
    </Dialog>
  );
}
