UNWIND $rows AS id
MATCH (time:Time {id: id}) WHERE NOT (time)--()
DELETE time
