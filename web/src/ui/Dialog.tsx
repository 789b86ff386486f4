import { useId, useState, type ReactNode } from 'react';

interface Props {
  /** The words on the button that opens it. */
  opener: string;
  title: string;
  small?: boolean;
  children: (close: () => void) => ReactNode;
}

/** Closing, where removal alone would not, gives the focus back to the opener. */
function showWhileMounted(dialog: HTMLDialogElement): () => void {
  dialog.showModal();
  return () => dialog.close();
}

export function Dialog({ opener, title, small, children }: Props): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const titleId = useId();
  const close = (): void => setOpen(false);
  return (
    <>
      <button type="button" className={small ? 'small' : undefined} onClick={() => setOpen(true)}>
        {opener}
      </button>
      {isOpen && (
        // Escape's close event comes late, and would undo a quick reopening.
        <dialog ref={showWhileMounted} aria-labelledby={titleId} onCancel={close} onClose={close}>
          <div className="stack">
            <h2 id={titleId}>{title}</h2>
            {children(close)}
          </div>
          <form method="dialog">
            <button className="small">Cancel</button>
          </form>
        </dialog>
      )}
    </>
  );
}
