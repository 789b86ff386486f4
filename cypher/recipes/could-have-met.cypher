// People who were in one town in the same years as someone, with no interaction between them on record.
// Parameters: {"name": "Lise Meitner"}
MATCH (person:Person {name: $name})-[:DID]->(mine)-[:AT]->()<-[:CONTAINS*0..1]-(town:Place {kind: 'town'})
WHERE NOT mine.type IN ['birth', 'death']
WITH person, town, collect(mine) AS stays
MATCH (town)-[:CONTAINS*0..1]->()<-[:AT]-(theirs:Activity)
WHERE NOT theirs.type IN ['birth', 'death']
UNWIND [mine IN stays WHERE mine.startYear <= theirs.endYear AND theirs.startYear <= mine.endYear] AS mine
MATCH (theirs)<-[:DID]-(other)
WHERE other <> person AND NOT (person)-[:INTERACTED]-(other)
RETURN other.name AS other, town.name AS town,
       min(CASE WHEN mine.startYear > theirs.startYear THEN mine.startYear ELSE theirs.startYear END) AS firstYear
ORDER BY firstYear, other, town
LIMIT 200
