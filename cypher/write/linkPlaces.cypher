// The gazetteer's own Wikidata id decides, then the GeoNames id, then the title that documents link the place to.
UNWIND $rows AS id
MATCH (place:Place {id: id})
OPTIONAL MATCH (redirect:Redirect {id: place.link})
WITH place, coalesce(redirect.to, place.link) AS title
WITH place, title, coalesce(
  place.givenWikidataId,
  COLLECT {
    MATCH (item:WikidataItem {geonamesId: place.geonamesId})
    RETURN item.id ORDER BY coalesce(item.wikipediaTitle <> title, true), item.wikipediaTitle IS NULL, size(item.id), item.id
  }[0],
  COLLECT { MATCH (item:WikidataItem {wikipediaTitle: title}) RETURN item.id ORDER BY item.id }[0]
) AS itemId
OPTIONAL MATCH (item:WikidataItem {id: itemId})
SET place.wikidataId = itemId, place.wikipediaTitle = coalesce(item.wikipediaTitle, title)
FOREACH (link IN [(place)-[old:SAME_AS]->(former) WHERE item IS NULL OR former <> item | old] | DELETE link)
WITH place, item WHERE item IS NOT NULL AND NOT (place)-[:SAME_AS]->()
CREATE (place)-[:SAME_AS]->(item)
