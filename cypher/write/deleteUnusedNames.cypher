UNWIND $rows AS id
MATCH (key:NameKey {id: id}) WHERE NOT (key)--()
DELETE key
