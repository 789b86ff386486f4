MATCH (key:NameKey) WHERE key.id IN $keys AND NOT (key)--()
DELETE key
