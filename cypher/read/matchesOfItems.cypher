UNWIND $rows AS id
MATCH (item:WikidataItem {id: id})
RETURN id, item.wikipediaTitle AS title,
  COLLECT { MATCH (person:Person {wikidataId: id}) RETURN person.id } AS personIds,
  COLLECT { MATCH (place:Place {wikidataId: id}) RETURN place.id }
    + COLLECT { MATCH (place:Place {geonamesId: item.geonamesId}) RETURN place.id }
    + COLLECT { MATCH (place:Place {wikipediaTitle: item.wikipediaTitle}) RETURN place.id } AS placeIds
