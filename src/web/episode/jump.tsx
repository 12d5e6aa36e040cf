import type { ReactNode } from 'react';
import { hashOf, type Place } from './place.js';

export type Go = (place: Place) => void;

export function Jump(props: {
  to: Place;
  go: Go;
  className?: string;
  title?: string;
  children?: ReactNode;
}): ReactNode {
  const { to, go, className = 'jump', title, children = `step ${to.step}` } = props;
  return (
    <a
      href={hashOf(to)}
      className={className}
      title={title}
      onClick={(event) => {
        if (event.ctrlKey || event.metaKey) return;
        event.preventDefault();
        go(to);
      }}
    >
      {children}
    </a>
  );
}
