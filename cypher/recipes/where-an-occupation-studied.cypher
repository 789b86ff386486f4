// The towns in which people of one Wikidata occupation were educated.
// Parameters: {"occupation": "physicist"}
MATCH (person:Person)-[:SAME_AS]->()-[claim:CLAIM {property: 'P106'}]->({name: $occupation})
WHERE claim.rank <> 'deprecated'
MATCH (person)-[:DID]->(:Activity {type: 'education'})-[:AT]->()<-[:CONTAINS*0..1]-(town:Place {kind: 'town'})
WITH town, count(DISTINCT person) AS people
RETURN town.name AS town, town.country AS country, people
ORDER BY people DESC, town
LIMIT 25
