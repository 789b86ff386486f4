// What identifies the graph's people and places. With $unlinked, only those that have no item yet.
MATCH (node:Person|Place)
WHERE NOT ($unlinked AND EXISTS { (node)-[:SAME_AS]->(:WikidataItem) })
RETURN collect(DISTINCT node.wikidataId) AS ids,
       collect(DISTINCT node.wikipediaTitle) AS titles,
       collect(DISTINCT node.geonamesId) AS geonamesIds
