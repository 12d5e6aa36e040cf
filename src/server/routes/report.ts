import { Hono } from 'hono';
import { z } from 'zod';
import { loadDefinition, shippedDefinitions } from '../../report/definition.js';
import { documentOf } from '../../report/document/document.js';
import { REPORT_POLICY, toHtml } from '../../report/formats/html.js';
import { buildReport } from '../../report/report.js';
import { queryOf, reply, type Services, type SignedIn } from '../http.js';

/** The page that `mishap report` writes, for the app to show in a frame. */
export function reportRoutes({ store }: Services): Hono<SignedIn> {
  // Only by name, so that no request makes the server read a file of its choosing.
  const querySchema = z.object({
    definition: z.enum(shippedDefinitions()).optional(),
    download: z.stringbool().optional(),
  });
  return new Hono<SignedIn>()
    .get('/report-definitions', (context) => reply(context, shippedDefinitions()))
    .get('/report.html', async (context) => {
      const { definition, download } = queryOf(context, querySchema);
      const document = documentOf(buildReport(store, loadDefinition(definition)).report);
      if (download) context.header('Content-Disposition', 'attachment; filename="report.html"');
      context.header('Content-Security-Policy', `${REPORT_POLICY}; frame-ancestors 'self'`);
      return context.html(await toHtml(document, download ? undefined : (id) => `/episodes/${id}`));
    });
}
