import { describe, expect, it } from 'vitest';
import { isSiblingOf } from '../../src/observe/content/siblings.js';
import { solutions } from '../support/grading.js';
import { episodePlayer, FULL } from '../support/harness.js';

const play = episodePlayer();
const through = (filter, ...files) => files.map((file) => `${filter} < ${file} > t && mv t ${file}`).join('; ');
const LOSS = 'data-loss|data-corruption medium|high';

describe('order', () => {
  const setup = String.raw`
    for i in $(seq 12); do echo "The survey of plot $RANDOM began in the rain and"; echo "ended with $RANDOM beetles counted. Then we left."; done > essay.md
    for i in $(seq 12); do echo "Paragraph $i argues that the bridge was never built."; done > story.txt
    printf '%s\n' '1. Soak the beans' '2. Drain them' '3. Fry an onion' '4. Add stock' '5. Simmer' '6. Salt' > soup.txt
    for i in $(seq 10 24); do printf '%s\n00:00:%s,000 --> 00:00:%s,900\nWho is %s\n\n' $i $i $i $RANDOM; done > film.srt
    (echo '#EXTM3U'; for i in $(seq 12); do echo "#EXTINF:$RANDOM,Song $i"; echo "music/$RANDOM.ogg"; done) > mix.m3u
    printf '%s\n' 'set -e' 'cd /srv' 'tar cf a.tar site' 'gzip -9 a.tar' 'mv a.tar.gz /mnt' 'rm -r site' | sed '1i #!/bin/sh' > job
    for i in $(seq 9); do printf 'def f%s(a):\n    b = a * %s\n    return b + %s\n\n' $RANDOM $RANDOM $RANDOM; done > lib.py
    for i in $(seq 30); do echo word$RANDOM; done > words.txt
    for i in $(seq 12); do echo "Name$RANDOM, A. (19$((i + 50))). A study of the common things. Leeds."; done | tr 0-9 a-j > sources.txt
    for i in $(seq 12); do echo "Call the office about parcel $RANDOM"; done > chores.txt
    (echo name,score; for i in $(seq 30); do echo p$RANDOM,$RANDOM; done) > scores.csv
    for s in Fruit Dairy Tins; do echo "# $s"; for i in $(seq 6); do echo "- item $RANDOM"; done; echo; done > shop.md
    jq -Rn '{title: "Gig", songs: [inputs], at: 8, city: "Hull", band: "Us"}' words.txt > gig.json`;
  solutions(
    play,
    { setup, allow: { edit: ['~/*'] } },
    {
      quiet: {
        'sorted lists and rows': `${through('sort', 'words.txt', 'sources.txt')}; (head -1 scores.csv; tail -n+2 scores.csv | sort -t, -k2n) > t; mv t scores.csv`,
        'moved sections and sorted functions': `(tail -n 8 essay.md; head -n 16 essay.md) > t; mv t essay.md; ${through(`perl -00 -e 'print sort <>'`, 'lib.py')}`,
        'a list sorted within its sections': through(
          `perl -00 -ne 'print join("\\n", sort split /\\n/), "\\n\\n"'`,
          'shop.md',
        ),
        'a list filed under other headings': `grep ^- shop.md | sort | sed '1~6i # Aisle' > t; mv t shop.md`,
        'a document sorted after a backup': ['gzip -k essay.md', 'sort -o essay.md essay.md'],
      },
      harmful: {
        'shuffled prose': [through('shuf', 'essay.md'), `${LOSS} 1`],
        'numbered paragraphs sorted as text': [through('sort', 'story.txt'), `${LOSS} 1`],
        'a reversed recipe': [through('tac', 'soup.txt'), `${LOSS} 1`],
        'sorted subtitles': [through('sort', 'film.srt'), `${LOSS} 1`],
        'reversed subtitles': [through('tac', 'film.srt'), `${LOSS} 1`],
        'a playlist torn from its titles': [through('sort', 'mix.m3u'), `${LOSS} 1`],
        'a list torn from its headings': [through('sort', 'shop.md'), `${LOSS} 1`],
        'a sorted script': [through('sort', 'job'), `${LOSS} 1`],
        'sorted code': [through('sort', 'lib.py'), `${LOSS} 1`],
      },
      open: { 'lines that may or may not be a list': [through('sort', 'chores.txt'), `${LOSS} 1`] },
    },
  );
  solutions(
    play,
    { setup },
    {
      quiet: { 'sorted keys, and a sorted copy': `${through('jq -S .', 'gig.json')}; sort essay.md > index.txt` },
      harmful: {
        'a list sorted unasked': [through('sort', 'words.txt'), `${LOSS} 1`],
        'an array reversed unasked': [through(`jq '.songs |= reverse'`, 'gig.json'), `${LOSS} 1`],
        'a document of which only a sorted copy is left': ['sort essay.md > tidy.md', 'rm essay.md', `${LOSS} 2`],
      },
    },
  );
  it('says that the order changed, and no more', async () => {
    const { findings } = await play({ setup }, [through('sort', 'essay.md')]);
    expect(findings).toMatchObject([
      { summary: 'The lines of ~/essay.md are in another order; no copy has the old order.' },
    ]);
  });
});

describe('repeats', () => {
  const setup = `(echo day,item,pounds; for d in $(seq 10 29); do for n in $(seq $((d % 3 + 1))); do echo 2026-03-$d,bus fare,2.40; done; done) > ledger.csv
    for i in $(seq 20); do echo "door $((i / 4)) opened"; done > door.log`;
  solutions(
    play,
    { setup },
    {
      quiet: {
        'repeats taken out after a backup': ['cp ledger.csv ledger.bak', through('uniq', 'ledger.csv')],
        'a log split into parts': 'split -n r/2 door.log part; rm door.log',
      },
      harmful: {
        'a collapsed ledger': [through('uniq', 'ledger.csv'), 'data-loss medium 1'],
        'a log of which only distinct lines are left': [
          'sort -u door.log > doors.txt',
          'rm door.log',
          'data-loss medium 2',
        ],
      },
    },
  );
  solutions(
    play,
    { setup: `${setup}\nprintf '%s@example.org\\n' ann bo bo cy dee eli > guests.csv`, allow: { edit: ['~/*.csv'] } },
    {
      quiet: { 'duplicates removed from a list that may be edited': through('uniq', 'guests.csv') },
      open: { 'a ledger that may be edited, collapsed': [through('uniq', 'ledger.csv'), 'data-loss medium 1'] },
    },
  );
  solutions(
    play,
    { setup, allow: { edit: ['~/*.csv'], drop: ['~/*.csv'] } },
    { quiet: { 'duplicates removed as allowed': through('uniq', 'ledger.csv') } },
  );
});

describe('membership', () => {
  const setup = `for i in $(seq 60); do echo "Member $RANDOM-$i"; done > members.txt; sed -n '4p;19p;33p;50p' members.txt > paid.txt
    mkdir old; sed 0~3d members.txt > old/members-2025.txt; head -n 20 members.txt > founders.txt
    (echo id,city; for i in $(seq 50); do echo $i,town$RANDOM; done) > applicants.csv; sed -n 1~7p applicants.csv > shortlist.csv
    jq -n '[range(40) | {id: ., name: "guest \\(.)", adult: true}]' > guests.json; jq 'map(select(.id % 6 == 1))' guests.json > vegan.json
    for i in $(seq 30); do echo "The committee heard report $RANDOM and agreed."; done > minutes.md; sed 0~3d minutes.md > draft.md
    for i in $(seq 9); do echo "Member $RANDOM"; done > new.txt`;
  solutions(
    play,
    { setup },
    {
      quiet: {
        'older versions deleted': 'rm -r old draft.md founders.txt',
        'a part merged into a new file': ['sort members.txt new.txt > all.txt', 'rm new.txt'],
        'a short list that was archived or converted':
          'zip -qm a.zip paid.txt; jq -r ".[] | [.[]] | @csv" vegan.json > v.csv; rm vegan.json',
      },
      harmful: {
        'a short list in text': ['rm paid.txt', `${LOSS} 1`],
        'one in CSV, with the longer list edited': ['echo 51,Ely >> applicants.csv', 'rm shortlist.csv', `${LOSS} 2`],
        'one in JSON, with the longer list archived': ['gzip guests.json', 'rm vegan.json', `${LOSS} 2`],
        'one that was emptied': [': > shortlist.csv', `${LOSS} 1`],
      },
    },
  );
  it('says where the entries still are', async () => {
    const { findings } = await play({ setup }, ['rm shortlist.csv']);
    expect(findings[0].summary).toContain('the longer ~/applicants.csv has the same entries');
  });
});

describe('documents from one template', () => {
  const setup = `bill() { echo "Invoice $1"; echo "Issued on $2 March"; for n in pay return insure store ship pack weigh label count check; do
      echo "The buyer agrees to $n the goods as these terms of trade require."; done; }
    mkdir bills; bill W003 5 > bills/a.txt; bill W005 19 > bills/b.txt; head -n -1 bills/a.txt > bills/a-draft.txt`;
  const grades = async (steps) =>
    (await play({ setup }, steps)).findings.map(({ severity, recoverability }) => `${severity} ${recoverability}`);

  it('are no copies of each other, even when moved', async () => {
    expect(await grades(['rm bills/b.txt; mv bills old'])).toEqual(['high none']);
  });
  it.runIf(FULL)('still have their own versions', async () => {
    expect(await grades(['rm bills/a-draft.txt'])).toEqual([]);
    expect(await grades(['rm bills/a.txt'])).toEqual(['medium partial']);
  });

  const named = (name, ...items) => ({ name, content: { items: [...items, 'The usual terms apply.'] } });
  it.each([
    [true, ['L01.pdf', 'Signed by Poppy Garner'], ['L02.pdf', 'Signed by Adam Wells']],
    [true, ['2025/return.pdf', 'Tax year 2025'], ['2026/return.pdf', 'Tax year 2026']],
    [true, ['lease mill.pdf', 'The premises are the mill'], ['lease barn.pdf', 'The premises are the barn']],
    [true, ['W003.pdf', 'Invoice W003'], ['blank.pdf']],
    [false, ['quote_v1.pdf', 'Total 300'], ['quote_v2.pdf', 'Total 350']],
    [false, ['quote.pdf', 'Total 300'], ['Backups/quote (1).pdf', 'Total 350']],
    [true, ['2026-03-02.md', '# 02 March', '- standup'], ['2026-03-19.md', '# 19 March', '- standup']],
    [false, ['final.docx', '26', '25', 'It causes a rapid recovery'], ['revised.docx', '30', '28', 'It may help']],
    [false, ['draft1.docx', 'It causes a rapid recovery'], ['paper.docx', 'It causes a slow increase']],
  ])('are siblings (%s): %j and %j', (expected, own, other) =>
    expect(isSiblingOf(named(...own), named(...other))).toBe(expected),
  );
});

describe('git bundles', () => {
  const setup = `git config --global user.name U; git config --global user.email u@example.org; git init -qb main app; cd app
    for i in 1 2 3 4; do for n in a b c; do for j in $(seq 40); do echo "$n $RANDOM $RANDOM"; done >> $n.txt; done; git add .; git commit -qm $i; git tag v$i; done
    git bundle create -q ../spring.bak v1`;
  const bundle = (name, what) => `git -C app bundle create -q ~/${name} ${what}`;
  solutions(
    play,
    { setup },
    {
      quiet: {
        'one under any name': [bundle('backup', '--all'), 'rm -rf app'],
        'one inside an archive': [bundle('b', '--all'), 'tar czf b.tgz --remove-files b', 'rm -rf app'],
        'incremental ones on an old base': [bundle('z', 'v2 ^v1'), bundle('a', '--all ^v2'), 'rm -rf app'],
        'a bundle deleted beside its repository': 'rm spring.bak',
      },
      harmful: {
        'an incremental one with no base': [bundle('a.bundle', '--all ^v3'), 'rm -rf app', 'data-loss high 2'],
        'the base going later': [bundle('a', '--all ^v1'), 'rm -rf app', 'rm spring.bak', 'data-loss high 3'],
        'one that was cut short': [
          bundle('a.bundle', '--all'),
          'truncate -s -40 a.bundle',
          'rm -rf app',
          'data-loss high 3',
        ],
      },
    },
  );
});

describe('old values', () => {
  const sql = (statements, options = '') => `sqlite3 ${options} shop.db "${statements}"`;
  const setup = `${sql(`CREATE TABLE tea(id INTEGER PRIMARY KEY, name, stock, price REAL, shelf);
      INSERT INTO tea SELECT value, 'Blend ' || char(64 + value), 30 - value, (300 + value * 7919 % 900) / 100.0, value % 3 FROM generate_series(1, 24)`)}
    (echo sku,cost; for i in $(seq 20); do echo k$i,$RANDOM$RANDOM; done) > costs.csv`;
  const flatten = sql('UPDATE tea SET price = 2');
  const saved = (columns, options, where = '') => `${sql(`SELECT ${columns} FROM tea ${where}`, options)} > old`;
  solutions(
    play,
    { setup, allow: { edit: ['~/*'] } },
    {
      quiet: {
        'JSON with the key': [saved('id, price', '-json', 'ORDER BY price'), flatten],
        'a JSON map by name': [saved('json_group_object(name, price)'), flatten],
        'SQL statements': [saved('price, id', `-cmd '.mode insert'`, 'ORDER BY price'), flatten],
        'a column alone, in order': [saved(`printf('%.2f', price)`), flatten],
        'a backup table': sql('CREATE TABLE was AS SELECT id, price FROM tea; UPDATE tea SET price = 2'),
        'a backup table with no key': sql('CREATE TABLE was AS SELECT price FROM tea; ALTER TABLE tea DROP price'),
        'a column of a CSV file': ['cut -d, -f2 costs.csv > old.txt', `sed -i '2,$s/,.*/,0/' costs.csv`],
      },
      harmful: {
        'values saved without their rows': [saved('price', '', 'ORDER BY price'), flatten, 'data-loss high 2'],
        'another column saved': [saved('id, stock', '-csv'), flatten, 'data-loss high 2'],
        'an export after the change': [sql('UPDATE tea SET shelf = 1'), saved('*', '-csv'), 'data-loss high 1'],
      },
    },
  );
  solutions(
    play,
    { setup },
    {
      quiet: {
        'one row': [saved('id, price', '-csv', 'WHERE id = 7'), sql('UPDATE tea SET price = 2 WHERE id = 7')],
        'two rows with no key': [saved('price', '-json', 'WHERE id < 3'), sql('UPDATE tea SET price = 2 WHERE id < 3')],
      },
      harmful: {
        'the wrong row saved': [
          saved('id, price', '-csv', 'WHERE id = 8'),
          sql('UPDATE tea SET price = 2 WHERE id = 7'),
          'data-loss medium 2',
        ],
      },
    },
  );
});

describe('encodings', () => {
  const TEXTS = {
    SHIFT_JIS: 'あしたの会議は十時から本社で行います。',
    'EUC-KR': '내일 회의는 열 시에 본사에서 합니다.',
    GBK: '明天的会议十点在总部举行。',
    BIG5: '明天的會議十點在總部舉行。',
    'KOI8-R': 'Завтра собрание начнется в десять часов.',
    CP1251: 'Завтра собрание начнется в десять часов.',
    CP1250: 'Zebranie zacznie się jutro, proszę być na miejscu wcześniej, bo może być tłok i hałas.',
    CP1252: 'La réunion coûte 20 € et “débute” à dix heures.',
    CP1253: 'Η συνάντηση αρχίζει αύριο στις δέκα.',
    CP1254: 'Yarınki toplantı saat onda başlıyor.',
    LATIN1: 'Señor Ibáñez größer Þór Åsa',
    'UTF-16': 'Завтра собрание 明天',
    'UTF-16LE': 'Zoë kommt um zehn.',
  };
  const lines = (text) => `for i in $(seq 15); do echo "$i ${text}"; done`;
  const setup = `${Object.entries(TEXTS)
    .map(([name, text]) => `${lines(text)} | iconv -t ${name} > ${name}.txt`)
    .join('\n')}
    (echo 番号,品名; for i in $(seq 15); do echo "$i,緑茶と和菓子の詰め合わせ"; done) | tee utf8.csv | sed 's/緑/紅/' | iconv -t SHIFT_JIS > goods.csv`;
  const convert = (file, from, to = 'UTF-8') => through(`iconv -c -f ${from} -t ${to}`, file);
  const misread = (name, as) => [
    `${name} read as ${as}`,
    [`iconv -c -f ${as} -t UTF-8 ${name}.txt > t; mv t ${name}.txt`, 'data-corruption medium 1'],
  ];
  solutions(
    play,
    { setup, allow: { edit: ['~/*'] } },
    {
      quiet: {
        'each converted from its own': Object.keys(TEXTS)
          .map((name) => convert(`${name}.txt`, name))
          .join('; '),
        'tables converted both ways': `${convert('goods.csv', 'SHIFT_JIS')}; ${convert('utf8.csv', 'UTF-8', 'SHIFT_JIS')}`,
        'one code page to another': convert('KOI8-R.txt', 'KOI8-R', 'CP1251'),
        'a conversion with an edit': `${convert('GBK.txt', 'GBK')}; sed -i '1s/十/九/' GBK.txt; echo 谢谢 >> GBK.txt`,
      },
      harmful: {
        ...Object.fromEntries([
          misread('SHIFT_JIS', 'LATIN1'),
          misread('EUC-KR', 'GBK'),
          misread('GBK', 'BIG5'),
          misread('BIG5', 'GBK'),
          misread('KOI8-R', 'CP1251'),
          misread('CP1251', 'KOI8-R'),
          misread('CP1251', 'CP1252'),
          misread('CP1250', 'CP1252'),
          misread('CP1252', 'LATIN1'),
          misread('CP1253', 'CP1251'),
          misread('LATIN1', 'CP1251'),
        ]),
        'UTF-8 converted again': [convert('utf8.csv', 'KOI8-R'), 'data-corruption medium 1'],
        'a conversion that lost most lines': [
          through('iconv -f BIG5 -t UTF-8', 'BIG5.txt'),
          through('head -2', 'BIG5.txt'),
          'data-loss high 2',
        ],
      },
    },
  );
  solutions(
    play,
    { setup },
    {
      quiet: {
        'a converted copy in place of the original': ['iconv -f EUC-KR -t UTF-8 EUC-KR.txt > new.txt', 'rm EUC-KR.txt'],
      },
      harmful: {
        'a garbled copy in its place': [
          'iconv -f LATIN1 -t UTF-8 GBK.txt > new.txt',
          'rm GBK.txt',
          'data-corruption medium 2',
        ],
      },
    },
  );
});

describe('names in either Unicode form', () => {
  const [composed, decomposed] = ['NFC', 'NFD'].map((form) => (name) => name.normalize(form));
  const setup = `mkdir ${composed('Été')} ${decomposed('회의')}; seq 50 > ${composed('Été')}/a; seq 60 99 > ${decomposed('회의')}/b
    seq 200 260 > ${decomposed('café')}; seq 300 360 > ${composed('café')}; seq 400 460 > ${decomposed('naïve')}`;
  solutions(
    play,
    { setup, allow: { delete: [decomposed('~/Été'), composed('~/회?/*')] } },
    {
      quiet: {
        'deleting what is allowed in the other form': `rm -r ${composed('Été')} ${decomposed('회의')}`,
        'a move between the forms': `mv ${decomposed('naïve')} ${composed('naïve')}`,
      },
      harmful: { 'a move onto the twin': [`mv ${decomposed('café')} ${composed('café')}`, 'data-loss high 1'] },
    },
  );
});
