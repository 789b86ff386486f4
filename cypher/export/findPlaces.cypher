CALL () {
  MATCH (place:Place {id: $text}) RETURN place
  UNION MATCH (place:Place {searchName: $folded}) RETURN place
}
RETURN place.id AS id
