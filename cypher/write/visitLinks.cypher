UNWIND $rows AS row
MATCH (visit:Visit {id: row.id})
CALL {
  WITH row, visit
  MATCH (parent:Visit {id: row.parentId})
  CREATE (parent)-[:CONTAINS]->(visit)
}
CALL {
  WITH row, visit
  MATCH (next:Visit {id: row.nextId})
  CREATE (visit)-[:TRANSITION]->(next)
}
UNWIND row.overlapIds AS id
MATCH (spanning:Visit {id: id})
CREATE (visit)-[:OVERLAPS]->(spanning)
