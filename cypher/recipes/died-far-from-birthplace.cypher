// Who died farthest from where they were born, with their citizenships. Burials and vague points are left out.
// Parameters: {}
MATCH (birth:Activity {type: 'birth'})<-[:DID]-(person:Person)-[:DID]->(death:Activity {type: 'death'})
WHERE death.role IS NULL AND none(fact IN [birth, death] WHERE fact.pointPrecision IN ['country', 'region'])
WITH person, birth, death, round(point.distance(birth.point, death.point) / 1000) AS km
WHERE km IS NOT NULL
WITH * ORDER BY km DESC, person.name LIMIT 25
MATCH (birth)-[:AT]->(birthplace), (death)-[:AT]->(deathplace)
RETURN person.name AS person, birthplace.name AS born, deathplace.name AS died, km,
       COLLECT {
         MATCH (person)-[:SAME_AS]->()-[claim:CLAIM {property: 'P27'}]->(state) WHERE claim.rank <> 'deprecated'
         RETURN DISTINCT state.name ORDER BY state.name
       } AS citizenships
ORDER BY km DESC, person
