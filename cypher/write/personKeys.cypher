UNWIND $rows AS row
MERGE (key:PersonKey {id: row.id})
SET key = row
