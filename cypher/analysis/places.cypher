MATCH (place:Place)
RETURN place.id AS id, place.name AS name, place.kind AS kind, place.country AS country, place.wikidataId AS wikidataId,
  place.point.latitude AS latitude, place.point.longitude AS longitude, place.pointPrecision AS pointPrecision,
  head([(parent:Place)-[:CONTAINS]->(place) | parent.id]) AS parentId
