-- Format 4: a judgement says which one it replaces, and how long it took. The same step runs edits.sql.
ALTER TABLE judgement ADD COLUMN seconds REAL; -- spent on it, without pauses; null where it was not timed

-- The key of the judgement that its judge meant to replace, or '' for none. Null where that was not said.
ALTER TABLE judgement ADD COLUMN replaces TEXT;

-- 1 if another judgement held by the time that it came. It is then undone at once, by a row that is marked too,
-- so that both sides are in the history and the one that was there first holds until the judge chooses.
ALTER TABLE judgement ADD COLUMN set_aside INTEGER;

DROP VIEW renamed_judgement;
CREATE VIEW renamed_judgement AS
SELECT id, sample, number, coalesce((SELECT new FROM renaming WHERE old = judge), judge) AS judge,
       final, made, verdict, shown, accepted, cause, note, seconds, key, undoes, replaces, set_aside, judge AS stored_as
FROM judgement;

-- Its seconds are all that the judge has spent on the case, on earlier judgements too.
DROP VIEW current_judgement;
CREATE VIEW current_judgement AS
SELECT max(id) AS id, sample, number, coalesce((SELECT new FROM renaming WHERE old = own.judge), own.judge) AS judge,
       final, made, verdict, shown, accepted, cause, note, key, own.judge AS stored_as,
       (SELECT sum(seconds) FROM judgement
        WHERE sample = own.sample AND judge = own.judge AND number = own.number AND final = own.final) AS seconds
FROM judgement AS own
WHERE verdict <> 'undone' AND NOT EXISTS (SELECT 1 FROM judgement WHERE undoes = own.id)
GROUP BY sample, 4, number, final;
