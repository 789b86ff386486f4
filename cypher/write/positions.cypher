UNWIND $rows AS row
MATCH (activity:Activity {id: row[0]})
SET activity += row[1]
