UNWIND $rows AS id
MATCH (fact:Fact {id: id})
DETACH DELETE fact
