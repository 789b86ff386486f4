// Who was in a city, or anywhere inside it, in a year, and which sentence says so. Nobody is present at their burial.
// A named traveller's dated visits count too, and have no one sentence.
// Parameters: {"city": "Berlin", "year": 1913}
MATCH (city:Place {name: $city})-[:CONTAINS*0..]->(place)<-[:AT]-(fact:Activity|Interaction|Visit)
WHERE fact.startYear <= $year <= fact.endYear AND coalesce(fact.role, '') <> 'burial'
MATCH (fact)-[:DURING]->(time)
UNWIND [(person)-[:DID|TOOK_PART]->(fact) | person] + [(person)<-[:ABOUT]-()-[:TELLS]->(fact) | person] AS person
RETURN DISTINCT person.name AS person, coalesce(fact.type, toLower(labels(fact)[0])) AS what, place.name AS place,
       place.country AS country, time.name AS time, [(fact)-[told:STATED_IN]->() | told.sentence][0] AS sentence
ORDER BY person, time
