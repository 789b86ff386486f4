UNWIND $rows AS awaited
MATCH (key:PersonKey {awaits: awaited})
RETURN key.id AS id
