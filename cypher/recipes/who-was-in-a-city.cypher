// Who was in a city, or anywhere inside it, in a year, and which sentence says so. Nobody is present at their burial.
// Parameters: {"city": "Berlin", "year": 1913}
MATCH (city:Place {name: $city})-[:CONTAINS*0..]->(place)<-[:AT]-(fact:Activity|Interaction)
WHERE fact.startYear <= $year <= fact.endYear AND coalesce(fact.role, '') <> 'burial'
MATCH (person:Person)-[:DID|TOOK_PART]->(fact)-[:DURING]->(time)
RETURN DISTINCT person.name AS person, coalesce(fact.type, 'interaction') AS what, place.name AS place,
       place.country AS country, time.name AS time, [(fact)-[told:STATED_IN]->() | told.sentence][0] AS sentence
ORDER BY person, time
