MATCH (wrong:Place {id: $placeId})
UNWIND [wrong] + [(wrong)-[:CONTAINS]->(site) WHERE site.kind = 'site' | site] AS place
UNWIND [(place)<-[:AT]-()-[:STATED_IN]->(document) | document.id] + [(place)<-[:MENTIONS]-(document) | document.id] AS id
RETURN DISTINCT id
