// A burial is no step that the person took.
UNWIND $ids AS id
MATCH (given:Person {id: id})-[:DID]->(fact)-[:DURING]->(time), (fact)-[:AT]->(spot)
USING INDEX SEEK given:Person(id)
WHERE coalesce(fact.role, '') <> 'burial'
MATCH path = (spot)<-[:CONTAINS*0..8]-(place)
WITH id, fact, time, place ORDER BY length(path) DESC
WITH id, fact, time, collect(<place>) AS places ORDER BY fact.sequence
RETURN id, collect({id: fact.id, time: <time>, places: places}) AS value
