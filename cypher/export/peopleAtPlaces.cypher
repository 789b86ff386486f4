MATCH (area:Place) WHERE area.id IN $placeIds
MATCH (area)-[:CONTAINS*0..]->(:Place)<-[:AT]-(:Fact)<-[:FACT_EDGE]-(person:Person)
WITH DISTINCT person ORDER BY person.id
