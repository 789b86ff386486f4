CALL () {
  MATCH (person:Person {id: $text}) RETURN person
  UNION MATCH (key:PersonKey {id: $text}), (person:Person {id: key.personId}) RETURN person
  UNION MATCH (person:Person {searchName: $folded}) RETURN person
  UNION MATCH (person:Person {wikipediaTitle: $text}) RETURN person
  UNION MATCH (person:Person {wikidataId: $text}) RETURN person
}
RETURN person.id AS id
