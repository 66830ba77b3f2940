-- Views for one connection, in which a renamed judge has the new name. The stored rows keep the name that they had.
PRAGMA temp_store = MEMORY;

CREATE TEMP VIEW renaming AS
SELECT key AS old, value AS new
FROM json_each((SELECT value FROM setting WHERE name = 'renamed' ORDER BY id DESC LIMIT 1));

CREATE TEMP VIEW renamed_judgement AS
SELECT id, sample, number, coalesce((SELECT new FROM renaming WHERE old = judge), judge) AS judge,
       final, made, verdict, shown, accepted, cause, note, undoes, key, judge AS stored_as
FROM judgement;

-- Of two names that judged one case, the later judgement holds.
-- Built on current_judgement, it would read every sample to answer for one.
CREATE TEMP VIEW renamed_current AS
SELECT max(id) AS id, sample, number, coalesce((SELECT new FROM renaming WHERE old = own.judge), own.judge) AS judge,
       final, made, verdict, shown, accepted, cause, note, own.judge AS stored_as
FROM judgement AS own
WHERE verdict <> 'undone' AND NOT EXISTS (SELECT 1 FROM judgement WHERE undoes = own.id)
GROUP BY sample, 4, number, final;
