UNWIND $rows AS id
MATCH (place:Place {id: id})
RETURN id, place.digest AS digest, place.kind = 'site' AS isSite,
  place.name AS placeName, place.resolvedBy AS placeResolvedBy, place.link AS placeLink
