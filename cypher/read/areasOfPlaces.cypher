UNWIND $ids AS id
MATCH (place:Place {id: id})
USING INDEX SEEK place:Place(id)
RETURN id, place.kind AS kind, [country IN [place.country] WHERE country IS NOT NULL] AS countries, COLLECT {
  // Towns hold only sites, and the facts of a site are filed under its container.
  MATCH (place) ((outer:Place WHERE outer.kind = 'region')-[:CONTAINS]->(inner:Place WHERE inner.kind <> 'site')){0,8} (area)
  RETURN area.id
} AS areaIds
