// Where the text and Wikidata put each birth, with the disagreements first.
// They agree if they are one place, if one contains the other, or if they are towns within $km of each other.
// Parameters: {"km": 25}
MATCH (person:Person)-[:SAME_AS]->(:WikidataItem)-[claim:CLAIM {property: 'P19'}]->(theirs)
WHERE claim.rank <> 'deprecated'
MATCH (person)-[:DID]->(birth:Activity {type: 'birth'})-[:AT]->(ours)
WITH person, birth, ours, theirs,
     // The middle of a country or a region says nothing about distance.
     CASE WHEN NOT ours.pointPrecision IN ['country', 'region']
       THEN round(point.distance(ours.point, theirs.point) / 1000) END AS km,
     EXISTS { (ours)<-[:CONTAINS*0..]-(:Place)-[:SAME_AS]->(theirs) }
       OR EXISTS { (theirs)-[:CLAIM*1..6 {property: 'P131'}]->()<-[:SAME_AS]-(ours) }
       OR EXISTS { (theirs)<-[:SAME_AS]-(:Place)<-[:CONTAINS*]-(ours) } AS nested
// Null where the two cannot be compared.
WITH *, nested OR km <= $km AS agree
RETURN person.name AS person, ours.name AS extracted, theirs.name AS wikidata, km, agree,
       [(birth)-[told:STATED_IN]->() | told.sentence][0] AS sentence
ORDER BY agree, km DESC, person
