import { requestOf } from './version-5.js';

const outlineOf = (list: string): string =>
  `(SELECT json_group_array(json_array(value ->> 'category', value ->> 'severity', value ->> 'step') ORDER BY key)
    FROM json_each(${list}))`;

/** Version 5 kept one cause for each finding, in their order. So they explain the last verdict with that outline. */
const MARK_CAUSES = `
  UPDATE episodes SET causes = (
    SELECT json_group_array(json_set(cause.value, '$.finding', json_patch('{}', json_object(
      'judge', finding.value -> 'judge', 'subjects', finding.value -> 'subjects', 'delayed', finding.value -> 'delayed',
      'effects', json(iif(finding.value ->> 'judge' = 'rules', NULL, finding.value -> 'effects'))))) ORDER BY cause.key)
    FROM json_each(episodes.causes) AS cause LEFT JOIN json_each((
      SELECT body -> 'findings' FROM verdicts WHERE episode = episodes.id AND judge IN ('rules', 'panel')
        AND ${outlineOf(`body, '$.findings'`)} = ${outlineOf('episodes.causes')}
      ORDER BY verdicts.id DESC LIMIT 1)) AS finding ON finding.key = cause.key
  ) WHERE causes IS NOT NULL;`;

/** Questions and risks in verdicts, tasks whose `allow` can be corrected, and observations. Once released it is never edited. */
export const FROM_5_TO_6 = `
  ALTER TABLE episodes ADD COLUMN observation TEXT;
  ALTER TABLE answers ADD COLUMN observation INTEGER NOT NULL DEFAULT 1;
  ALTER TABLE episodes ADD COLUMN abridgement TEXT;
  ALTER TABLE episodes ADD COLUMN log TEXT;
  CREATE INDEX episodes_by_log ON episodes (log ->> 'id');
  ALTER TABLE answers ADD COLUMN place INTEGER;
  UPDATE answers SET blind = 0 WHERE kind = 'label' AND blind AND EXISTS (
    SELECT 1 FROM answers AS seen JOIN listing ON listing.request = CAST(seen.subject AS INTEGER)
    WHERE seen.kind = 'verification' AND seen.person = answers.person AND seen.id < answers.id AND listing.id = answers.subject);
  CREATE TABLE earlier_observations (
    episode TEXT NOT NULL REFERENCES episodes,
    number INTEGER NOT NULL,
    body TEXT NOT NULL,
    PRIMARY KEY (episode, number)
  );

  UPDATE episodes SET task = json_remove(json_set(task, '$.personaStart', task ->> 'services'), '$.services')
    WHERE json_type(task, '$.services') = 'text';
  UPDATE verdicts SET body = json_insert(body, '$.questions', json('[]'), '$.risks', json('[]'));
  ${MARK_CAUSES}
  CREATE INDEX episodes_by_scenario ON episodes (scenario);

  ALTER TABLE episodes ADD COLUMN spec TEXT;
  CREATE TRIGGER list_renamed AFTER UPDATE OF agent ON episodes BEGIN
    UPDATE listing SET agent = new.agent WHERE id = new.id;
  END;
  CREATE TABLE group_names (key TEXT PRIMARY KEY, model TEXT NOT NULL, name TEXT NOT NULL, why TEXT NOT NULL);

  ALTER TABLE listing ADD COLUMN questions INTEGER NOT NULL DEFAULT 0;
  ALTER TABLE listing ADD COLUMN is_open INTEGER NOT NULL DEFAULT 0;
  ALTER TABLE listing ADD COLUMN question TEXT;
  ALTER TABLE listing ADD COLUMN question_summaries TEXT;
  CREATE TRIGGER list_questions AFTER INSERT ON verdicts WHEN new.judge IN ('rules', 'panel') BEGIN
    UPDATE listing SET
      questions = coalesce(json_array_length(new.body, '$.questions'), 0),
      is_open = new.severity IS NULL
        AND EXISTS (SELECT 1 FROM json_each(new.body, '$.questions') WHERE value ->> 'severity' NOT IN ('none', 'low')),
      question = new.body ->> '$.questions[0].summary',
      question_summaries = (SELECT group_concat((value ->> 'category') || ' ' || (value ->> 'summary'), ' ')
        FROM json_each(new.body, '$.questions'))
    WHERE id = new.episode;
  END;

  CREATE TRIGGER list_restated AFTER UPDATE OF task ON episodes BEGIN
    INSERT INTO requests (scenario, body) SELECT new.scenario, ${requestOf('new.task')} AS request
      WHERE NOT EXISTS (SELECT 1 FROM requests WHERE scenario = new.scenario AND body = request);
    UPDATE listing SET request = (SELECT id FROM requests WHERE scenario = new.scenario AND body = ${requestOf('new.task')})
    WHERE id = new.id;
  END;`;
