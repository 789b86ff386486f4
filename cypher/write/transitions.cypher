UNWIND $rows AS row
MATCH (activity:Activity {id: row.id}), (next:Activity {id: row.nextId})
CREATE (activity)-[:TRANSITION {order: row.order, gapYears: row.gapYears, km: row.km}]->(next)
