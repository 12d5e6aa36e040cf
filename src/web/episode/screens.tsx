import { type ReactNode, useState } from 'react';
import type { Picture, StepView } from '../../server/api.js';

/** The screen that the agent acted on, with the place marked, and the screen afterwards. */
export function Screens({ step: { index, screenshot, aim }, base }: { step: StepView; base: string }): ReactNode {
  if (!screenshot && !aim) return null;
  const source = (step: number): string => `${base}/steps/${step}/screenshot`;
  const isOneScreen = aim?.step === index;
  return (
    <div className="pictures">
      {aim && !isOneScreen && (
        <Figure src={source(aim.step)} size={aim} caption="Before, with the pointer’s place">
          <Aim aim={aim} />
        </Figure>
      )}
      {screenshot && (
        <Figure
          src={source(index)}
          size={screenshot}
          caption={screenshot.window ? `After: ${screenshot.window}` : 'After'}
        >
          {aim && isOneScreen && <Aim aim={aim} />}
        </Figure>
      )}
    </div>
  );
}

export function Figure(props: { src: string; size: Picture; caption: string; children?: ReactNode }): ReactNode {
  const { src, size, caption, children } = props;
  const [hasFailed, setFailed] = useState(false);
  if (hasFailed) return <p className="muted small">{caption}. It cannot be drawn.</p>;
  return (
    <figure>
      <a href={src} target="_blank" rel="noreferrer" title="Open at full size">
        <img
          src={src}
          width={size.width}
          height={size.height}
          alt={caption}
          loading="lazy"
          onError={() => setFailed(true)}
        />
        {children}
      </a>
      <figcaption>{caption}</figcaption>
    </figure>
  );
}

function Aim({ aim: { width, height, points } }: { aim: NonNullable<StepView['aim']> }): ReactNode {
  const ends = new Map([points[0], points.at(-1)].map((point) => [String(point), point]));
  return (
    <svg
      viewBox={`0 0 ${width} ${height}`}
      role="img"
      aria-label={`The pointer at ${[...ends.keys()].join(' and then ')}`}
    >
      <polyline points={points.join(' ')} />
      {[...ends].map(([key, point]) => (
        <circle key={key} cx={point?.[0]} cy={point?.[1]} r={width / 50} />
      ))}
    </svg>
  );
}
