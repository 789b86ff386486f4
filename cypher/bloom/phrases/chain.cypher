// chain from $name to $other
MATCH (one:Person) WHERE one.name = $name OR one.searchName = toLower($name)
MATCH (other:Person) WHERE (other.name = $other OR other.searchName = toLower($other)) AND other <> one
MATCH chain = shortestPath((one)-[:INTERACTED*..12]-(other))
RETURN chain
