UNWIND $rows AS row
MERGE (time:Time {id: row.id})
ON CREATE SET time = row
