MATCH path = (:Place {id: $id})<-[:CONTAINS*0..8]-(place)
RETURN place.id AS id, place.name AS name, place.kind AS kind, place.country AS country,
  place.point.latitude AS latitude, place.point.longitude AS longitude, place.pointPrecision AS pointPrecision,
  place.geonamesId AS geonamesId, place.givenWikidataId AS wikidataId
ORDER BY length(path)
