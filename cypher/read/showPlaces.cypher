UNWIND $ids AS id
MATCH (place:Place {id: id})
RETURN id, <place> AS value
