import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { beforeAll, expect, it } from 'vitest';
import { call } from '../../support/cli.ts';
import { project } from '../../support/project.ts';
import { python } from '../../support/python.ts';
import { FACT, outline } from '../import/support.ts';
import { ask, type Server, serveHttp, stored } from './support.ts';

const SCRIPT = fileURLToPath(new URL('exporter.py', import.meta.url));
const PACKAGES = ['opentelemetry-sdk==1.45.0', 'opentelemetry-exporter-otlp-proto-http==1.45.0'];
const TWO_DAYS = ['remember', 'act', 'outcome', 'recall', 'observe', 'act'];

let server: Server;
let interpreter: string;
beforeAll(async () => {
  [server, interpreter] = await Promise.all([serveHttp(), python(PACKAGES)]);
});

async function exportAs(agent: string, compression: string) {
  const file = join(project({}), 'spans.pb');
  const env = {
    OTEL_SERVICE_NAME: agent,
    OTEL_EXPORTER_OTLP_ENDPOINT: server.url,
    OTEL_EXPORTER_OTLP_COMPRESSION: compression,
  };
  expect(await promisify(execFile)(interpreter, [SCRIPT, FACT, file], { env })).toEqual({
    stdout: 'SUCCESS\n',
    stderr: '',
  });
  return file;
}

it("takes the spans of Python's exporter, and knows them again in a file", async () => {
  const file = await exportAs('chef', 'none');
  const events = await stored(server.db, 'chef');
  expect(outline(events)).toEqual([
    'e1 remember',
    'e2 act',
    'e3 outcome e2',
    'e4 recall ~e1',
    'e5 observe',
    'e6 act e5 ~e4',
  ]);
  expect(events[2].summary).toBe('create_memory failed: Disk full');
  expect(events[5]).toMatchObject({ session: 'tue', summary: 'Crème de 南瓜' });
  expect((await ask(`${server.url}/report?agent=chef&format=json`)).json.level).toBe(2);

  expect(await call(['trace', 'import', file, '--db', server.db])).toMatchObject({ code: 0 });
  expect(await stored(server.db, 'chef')).toEqual(events);
  expect(await call(['trace', 'import', file, '--db', server.db, '--agent', 'copy'])).toMatchObject({ code: 0 });
  expect((await stored(server.db, 'copy')).map(({ kind }) => kind)).toEqual(TWO_DAYS);
});

it('takes them gzipped', async () => {
  await exportAs('cook', 'gzip');
  expect((await stored(server.db, 'cook')).map(({ kind }) => kind)).toEqual(TWO_DAYS);
});
