UNWIND $rows AS row
UNWIND row.values AS value
MERGE (record:PersonRecord {id: value[0]})
SET record += row.person, record.attribute = value[1], record.value = value[2]
