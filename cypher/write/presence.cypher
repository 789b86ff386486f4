UNWIND $rows AS row
MATCH (fact:Fact {id: row.id})
WITH fact, row.values AS values
SET fact.areaId = values[0], fact.country = values[1], fact.spanKey = values[2], fact.firstDay = values[3],
    fact.lastDay = values[4], fact.stayKey = values[5], fact.stayEnd = values[6]
