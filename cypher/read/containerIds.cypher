UNWIND $rows AS id
OPTIONAL MATCH (place:Place {id: id})
RETURN id, [id] + coalesce([(place)<-[:CONTAINS*1..8]-(outer) | outer.id], []) AS areaIds
