UNWIND $ids AS id
MATCH (document:Document {id: id})
CALL {
  WITH document
  MATCH (document)-[:TELLS]->(fact:Visit)-[:AT]->(place)
  WITH fact, place ORDER BY fact.sequence
  RETURN collect(fact {
    .id, .name, .unknownTime,
    place: <place>,
    time: head([(fact)-[:DURING]->(time) | <time>]),
    parent: head([(outer)-[:CONTAINS]->(fact) | outer.sequence]),
    overlapIds: [(fact)-[:OVERLAPS]->(other) | other.id],
    activityIds: []
  }) AS value
}
RETURN id, value
