// who met $name
MATCH (person:Person) WHERE person.name = $name OR person.searchName = toLower($name)
OPTIONAL MATCH meeting = (person)-[:TOOK_PART]->(:Interaction)<-[:TOOK_PART]-()
RETURN person, meeting
