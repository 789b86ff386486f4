CALL {
  UNWIND $outdated AS old
  MATCH (:Person {id: old.personId})-[link:INTERACTED {interactionId: old.id}]->()
  DELETE link
}
UNWIND $rows AS row
MATCH (fact:Interaction {id: row.id})
MATCH (one:Person {id: row.people[0]})
MATCH (other:Person {id: row.people[1]})
CREATE (one)-[:INTERACTED {
  interactionId: fact.id, stance: fact.stance, startYear: fact.startYear, confidence: fact.confidence
}]->(other)
