import type { ReactNode } from 'react';
import { useKeys } from '../hooks.js';

export interface Column<Row> {
  title: string;
  /** In place of the title. */
  head?: ReactNode;
  sorted?: 'ascending' | 'descending';
  className?: string;
  cell(row: Row): ReactNode;
}

/** On a narrow screen each row becomes a card. */
export function Table<Row>(props: {
  rows: Row[];
  columns: Column<Row>[];
  keyOf(row: Row): string | number;
}): ReactNode {
  const { rows, columns, keyOf } = props;
  return (
    <div className="card list">
      <table>
        <thead>
          <tr>
            {columns.map(({ title, head, sorted, className }) => (
              <th key={title} className={className} aria-sort={sorted}>
                {head ?? title}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={keyOf(row)}>
              {columns.map(({ title, className, cell }) => (
                <td key={title} className={className} data-title={title}>
                  {cell(row)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

/** J and K move through the links of the page's rows. */
export function useRowKeys(): void {
  const move = (by: number): void => {
    const links = [...document.querySelectorAll<HTMLElement>('.list .main a')];
    links[Math.max(0, links.findIndex((link) => link.matches(':focus')) + by)]?.focus();
  };
  useKeys({ j: () => move(1), k: () => move(-1) });
}
