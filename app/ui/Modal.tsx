import { X } from 'lucide-react';
import { useLayoutEffect, useRef, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import './modal.css';
import { NoticeList } from './NoticeList.tsx';
import { usePortal } from './portal.ts';

interface ModalProps {
  title: string;
  /** Buttons beside the title. */
  actions?: ReactNode;
  /** A click beside the dialog does not close it, because that would lose the user's work. */
  isSticky?: boolean;
  onClose: () => void;
  children: ReactNode;
}

/** A modal dialog. The app behind it is inert, so it renders the notices itself. */
export function Modal({ title, actions, isSticky, onClose, children }: ModalProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  const portal = usePortal();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Closing it before it is removed gives the focus back.
    return () => element?.close();
  }, []);
  return createPortal(
    <dialog
      ref={dialog}
      className="modal"
      part="dialog"
      aria-label={title}
      closedby={isSticky ? 'closerequest' : 'any'}
      onClose={onClose}
      // The app's shortcuts would change a build that is out of sight.
      onKeyDown={(event) => event.stopPropagation()}
    >
      <div className="modal-head row">
        <h2 className="grow">{title}</h2>
        {actions}
        <button className="button quiet icon" aria-label="Close" onClick={onClose}>
          <X />
        </button>
      </div>
      {children}
      <div className="modal-notices" role="log">
        <NoticeList />
      </div>
    </dialog>,
    portal,
  );
}
